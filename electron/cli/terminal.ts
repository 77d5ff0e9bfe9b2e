// All that the command prints goes through here, so that the progress bar and a closed pipe are handled once.
import stringWidth from 'fast-string-width'
import { codeOf } from '../services/error-code.ts'

const BAR_WIDTH = 30
const ERASE_LINE = '\r\u001b[K'

const pipe = new AbortController()
let isBarShown = false
/** A bot may leave a line unfinished. */
const isMidLine = { stdout: false, stderr: false }

/** Aborted once nobody takes standard output any more, as after `| head`. */
export const outputClosed = pipe.signal

process.stderr.on('error', () => {})
process.stdout.on('error', (error: Error) => {
  if (!outputClosed.aborted && codeOf(error) !== 'EPIPE') {
    warn(`freeplay: Cannot write the output: ${error.message}`)
    process.exitCode = 1
  }
  pipe.abort()
})

export function write(text: string, stream: 'stdout' | 'stderr'): void {
  hideProgress()
  if (stream === 'stdout' && outputClosed.aborted) return
  process[stream].write(text)
  isMidLine[stream] = !text.endsWith('\n')
}

function writeLine(line: string, stream: 'stdout' | 'stderr'): void {
  write(`${isMidLine[stream] ? '\n' : ''}${line}\n`, stream)
}

export function say(line: string): void {
  writeLine(line, 'stdout')
}

export function warn(line: string): void {
  writeLine(line, 'stderr')
}

/** Resolves once the text is on its way, so that a slow reader holds the writer back. */
export function writeAndWait(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => setImmediate(resolve)))
}

export function showProgress(done: number, total: number, label = `${done}/${total} rounds`): void {
  if (!process.stderr.isTTY || isMidLine.stdout || isMidLine.stderr) return
  const filled = '#'.repeat(Math.floor((BAR_WIDTH * done) / total))
  process.stderr.write(`${ERASE_LINE}[${filled.padEnd(BAR_WIDTH, '.')}] ${label}`)
  isBarShown = true
}

export function hideProgress(): void {
  if (isBarShown) process.stderr.write(ERASE_LINE)
  isBarShown = false
}

/** Names and files come from anyone, and must not steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replaceAll(/[^\P{Cc}\n\t]/gu, '\uFFFD')
}

/** Columns that are marked `right` suit numbers. */
export function table(rows: readonly (readonly string[])[], sides: readonly ('left' | 'right')[]): string {
  const cells = rows.map((row) => row.map((cell) => printable(cell.normalize().replaceAll(/[\n\t]/g, ' '))))
  const widths = sides.map((_, column) =>
    cells.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? '')), 0),
  )
  function pad(cell: string, column: number): string {
    const gap = ' '.repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)))
    return sides[column] === 'right' ? gap + cell : cell + gap
  }
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n')
}
