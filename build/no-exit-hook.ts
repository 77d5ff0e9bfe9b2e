// Stands in for when-exit, with which atomically tidies its temporary files. That package takes over every
// fatal signal, Ctrl+C and Chromium's own included. The store sweeps such files at its next start instead.
export default function whenExit(): void {}
