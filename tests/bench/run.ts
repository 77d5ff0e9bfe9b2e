// Runs every benchmark, or those named on the command line, and prints one table.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { range } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Row } from './measure.ts'

function print(rows: Row[]): void {
  for (const { what, result, target, isMet } of rows) {
    console.log(`| ${what} | ${result} | ${target} | ${isMet ? 'yes' : '**no**'} |`)
    if (!isMet) process.exitCode = 1
  }
}

/** Each file has a process of its own, so that its CPU time and its heap are its own. */
async function printApart(queue: string[]): Promise<void> {
  for (let file = queue.shift(); file; file = queue.shift()) {
    const child = fork(new URL('rows-job.ts', import.meta.url), [file])
    child.on('message', print)
    const [code] = await once(child, 'close')
    if (code !== 0) print([{ what: file, result: 'failed', target: 'runs', isMet: false }])
  }
}

const wanted = process.argv.slice(2)
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.startsWith(name)))
// A game's files are long simulations, and share the cores. The others go by the clock, and so run alone.
const isOfGame = (file: string) => GAMES.some(({ id }) => file.startsWith(id))

console.log('| What | Result | Target | Met |\n| --- | --- | --- | --- |')
await printApart(files.filter((file) => !isOfGame(file)))
const queue = files.filter(isOfGame)
await Promise.all(range(availableParallelism()).map(() => printApart(queue)))
