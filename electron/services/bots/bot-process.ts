import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { BotFailure, type Cause } from './bot-failure.ts'
import { startBounded, type BoundedProcess, type Bounds, type Program } from './bounded-process.ts'
import { waitAtMost } from './wait-at-most.ts'

/** Characters of output between two answers. */
const MAX_OUTPUT = 4_000_000
/** For a bot to save its work after its input has ended. */
const EXIT_MILLISECONDS = 3000
/** How long to wait for its last output, if a process that it started keeps the pipes open. */
const DRAIN_MILLISECONDS = 500
const WATCH_MILLISECONDS = 100

export type OutputStream = 'stdout' | 'stderr'
export type Print = (text: string, stream: OutputStream) => void

/** Splits standard output, which arrives in any pieces, into answers and prints. */
export interface OutputReader {
  read(text: string, onAnswer: (answer: unknown) => void, onPrint: (text: string) => void): void
  /** What is held back, in case it is the start of an answer. */
  readonly pending: string
}

interface Question {
  seconds: number
  turns: number
  resolve(answer: unknown): void
  reject(failure: BotFailure): void
}

/** A child process that answers one message at a time, and is never left behind. */
export class BotProcess {
  failure: BotFailure | undefined
  private readonly child: ChildProcessWithoutNullStreams
  private readonly bounded: BoundedProcess
  private readonly ended: Promise<void>
  private question: Question | undefined
  private readonly watch: NodeJS.Timeout
  private outputLength = 0
  private isKilled = false

  constructor(
    private readonly name: string,
    program: Program,
    bounds: Bounds,
    private readonly reader: OutputReader,
    private readonly print: Print,
  ) {
    const tooLarge = `used too much memory: over ${bounds.megabytes} MB, the limit that --bot-memory sets.`
    this.bounded = startBounded(program, bounds, () => this.fail('too-large', tooLarge))
    this.child = this.bounded.child
    process.once('exit', this.kill)
    // A broken pipe means that the bot has gone, and its exit tells how.
    this.child.stdin.on('error', () => {})
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.admits(text)) reader.read(text, this.onAnswer, this.onPrint)
    })
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (this.admits(text)) print(text, 'stderr')
    })
    this.watch = setInterval(this.watchClock, WATCH_MILLISECONDS)
    this.ended = this.watchExit()
  }

  /** Sends a message and waits for the answer; with 0 seconds, for ever. */
  exchange(message: string | Uint8Array, seconds: number): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure)
    this.child.stdin.write(message)
    return new Promise((resolve, reject) => (this.question = { resolve, reject, seconds, turns: 0 }))
  }

  /** Ends the bot at once. If it has failed before, the first cause is kept. */
  fail(cause: Cause, detail: string): BotFailure {
    this.failure ??= new BotFailure(this.name, cause, detail)
    this.kill()
    return this.failure
  }

  /** Lets an idle bot exit by itself, and ends a busy one. */
  async stop(): Promise<void> {
    this.child.stdin.end()
    if (!this.question) await waitAtMost(EXIT_MILLISECONDS, this.ended)
    this.fail('ended', 'was stopped.')
    await this.ended
  }

  private readonly onAnswer = (answer: unknown): void => {
    const { question } = this
    if (this.failure) return
    if (!question)
      return void this.fail('spoke-unasked', 'answered without being asked: one scene takes one answer.')
    this.question = undefined
    this.outputLength = 0
    question.resolve(answer)
  }

  private readonly onPrint = (text: string): void => this.print(text, 'stdout')

  private admits(text: string): boolean {
    this.outputLength += text.length
    if (this.outputLength <= MAX_OUTPUT) return true
    this.fail('flooded', `flooded its output: over ${MAX_OUTPUT / 1e6} MB without an answer.`)
    return false
  }

  /** Counts timer ticks rather than elapsed time, so a stall of this process is never blamed on the bot. */
  private readonly watchClock = (): void => {
    const { question } = this
    if (!question || question.seconds === 0) return
    if (question.turns++ * WATCH_MILLISECONDS > question.seconds * 1000)
      this.fail('timed-out', `timed out: no answer within ${question.seconds} s.`)
  }

  private async watchExit(): Promise<void> {
    const { child } = this
    const drained = new Promise((resolve) => child.once('close', resolve))
    const [cause, detail] = await new Promise<[Cause, string]>((resolve) => {
      child.on('error', (error) => resolve(['not-started', `could not be started: ${error.message}`]))
      child.once('exit', (code, signal) =>
        resolve([
          'ended',
          signal ? `was ended by the signal ${signal}.` : `exited with code ${code} instead of answering.`,
        ]),
      )
    })
    this.kill()
    await waitAtMost(DRAIN_MILLISECONDS, drained)
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
    clearInterval(this.watch)
    if (this.reader.pending && this.outputLength <= MAX_OUTPUT) this.onPrint(`${this.reader.pending}\n`)
    const failure = this.fail(cause, detail)
    this.question?.reject(failure)
  }

  private readonly kill = (): void => {
    process.off('exit', this.kill)
    if (this.isKilled) return
    this.isKilled = true
    this.bounded.end()
  }
}
