// Measures one benchmark, and sends its rows to run.ts.
const file = process.argv[2]!
const rows = await (await import(`./${file}`)).measure()
const { user, system } = process.cpuUsage()
console.error(`${file} took ${Math.round((user + system) / 1e6)} s of CPU`)
process.send!(rows, () => process.disconnect())
