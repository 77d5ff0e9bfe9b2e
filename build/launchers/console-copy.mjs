// Copies a Windows program, and marks the copy as a console program. freeplay.cmd says why.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'

// From the PE format: where the header's position is kept, and the Subsystem field within that header.
const HEADER_POINTER = 0x3c
const SUBSYSTEM = 92
const CONSOLE = 3

const [source = '', target = ''] = process.argv.slice(2)
const draft = `${target}.${process.pid}`
try {
  const program = readFileSync(source)
  program.writeUInt16LE(CONSOLE, program.readUInt32LE(HEADER_POINTER) + SUBSYSTEM)
  writeFileSync(draft, program)
  renameSync(draft, target)
} catch {
  // In a read-only folder or on a full disk, the command runs on the app itself.
  rmSync(draft, { force: true })
}
