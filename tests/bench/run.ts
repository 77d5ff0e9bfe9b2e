// Runs every benchmark, or those named on the command line, and prints one table.
import { readdirSync } from 'node:fs'
import type { Row } from './measure.ts'

const wanted = process.argv.slice(2)
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.startsWith(name)))

console.log('| What | Result | Target | Met |\n| --- | --- | --- | --- |')
for (const file of files) {
  const rows: Row[] = await (await import(`./${file}`)).measure()
  for (const { what, result, target, isMet } of rows) {
    console.log(`| ${what} | ${result} | ${target} | ${isMet ? 'yes' : '**no**'} |`)
    if (!isMet) process.exitCode = 1
  }
}
