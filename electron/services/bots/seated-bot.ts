import { NONE } from '#shared/engine/game.ts'
import { modeForMlgameBots } from '#shared/engine/mode.ts'
import type { Run } from '#shared/engine/run.ts'
import type { BotFailure } from './bot-failure.ts'
import { BotProcess, type Print } from './bot-process.ts'
import { dialectFor, type BotSource, type Dialect } from './dialects.ts'
import { isMlgameBot } from './library.ts'

export const DEFAULT_TIMEOUT_SECONDS = 10
export const DEFAULT_MEMORY_MEGABYTES = 2048

/** Importing a large library or loading a model takes far longer than a frame. */
const START_UP_FACTOR = 6
const MIN_START_UP_SECONDS = 5
const MAX_WARNINGS = 10
const MAX_LISTED_COMMANDS = 12
const WRONG_MODE =
  "It was written for MLGame's scene, which this mode does not have. Play it in Classic (mode=classic)."

export interface TimeLimits {
  /** A bot that takes longer has failed. 0 is no limit. */
  timeoutSeconds: number
  /** A later answer counts as no move. */
  moveMilliseconds?: number
  /** A bot that has more in memory has failed. 0 is no limit. */
  memoryMegabytes?: number
}

/** How long a bot took over its moves in one run. */
export interface Thinking {
  moves: number
  milliseconds: number
  slowestMilliseconds: number
  lateMoves: number
}

function noThinking(): Thinking {
  return { moves: 0, milliseconds: 0, slowestMilliseconds: 0, lateMoves: 0 }
}

/** An outside bot in one seat. It lives on from one run to the next, as in MLGame. */
export class SeatedBot {
  isDeciding = false
  thinking = noThinking()
  private readonly dialect: Dialect
  private readonly process: BotProcess
  private readonly warnedAbout = new Set<string>()
  private hasAnswered = false
  private readonly isInWrongMode: boolean

  constructor(
    readonly source: BotSource,
    run: Run,
    readonly seat: number,
    private readonly limits: TimeLimits,
    private readonly print: Print,
    jobPython: string | undefined,
  ) {
    this.isInWrongMode =
      source.language !== 'program' && modeForMlgameBots(run) !== undefined && isMlgameBot(source.file)
    this.dialect = dialectFor(source, run, seat)
    const bounds = { megabytes: limits.memoryMegabytes ?? DEFAULT_MEMORY_MEGABYTES, jobPython }
    this.process = new BotProcess(source.name, this.dialect.program, bounds, this.dialect.reader, print)
  }

  get failure(): BotFailure | undefined {
    return this.process.failure
  }

  /** Before each run. */
  async load(): Promise<void> {
    this.thinking = noThinking()
    const { greeting } = this.dialect
    if (greeting && !this.hasAnswered) this.commandIn(await this.send(greeting))
  }

  /** Puts the bot's answer into its place among the seats' actions. */
  async decide(run: Run, actions: string[]): Promise<string[]> {
    const commands = run.commands(this.seat)
    this.isDeciding = true
    const message = this.dialect.encode(run.scene(this.seat), commands)
    const askedAt = performance.now()
    const answer = await this.send(message)
    this.isDeciding = false
    // A plain program's first answer includes its start.
    const isInTime = !this.hasAnswered || this.clockMove(performance.now() - askedAt)
    const command = this.commandIn(answer, run.tick) ?? NONE
    const isPossible = commands.includes(command)
    // With no commands, this was the final scene of a game in a race.
    if (!isPossible && commands.length > 0 && command !== NONE && command !== 'RESET')
      this.warnOnce(command, commands, run.tick)
    actions[this.seat] = isPossible && isInTime ? command : (commands[0] ?? NONE)
    return actions
  }

  async showFinalScene(run: Run): Promise<void> {
    this.commandIn(await this.send(this.dialect.encode(run.scene(this.seat), [])), run.tick)
  }

  stop(): Promise<void> {
    return this.process.stop()
  }

  /** Whether the move was in time. */
  private clockMove(milliseconds: number): boolean {
    const { thinking } = this
    const isInTime = milliseconds <= (this.limits.moveMilliseconds ?? Infinity)
    thinking.moves++
    thinking.milliseconds += milliseconds
    thinking.slowestMilliseconds = Math.max(thinking.slowestMilliseconds, milliseconds)
    if (!isInTime) thinking.lateMoves++
    return isInTime
  }

  private send(message: string | Uint8Array): Promise<unknown> {
    const seconds = this.limits.timeoutSeconds
    const isPatient = !this.hasAnswered && seconds > 0
    return this.process.exchange(
      message,
      isPatient ? Math.max(MIN_START_UP_SECONDS, seconds * START_UP_FACTOR) : seconds,
    )
  }

  private commandIn(answer: unknown, frame?: number): string | null {
    this.hasAnswered = true
    if (answer === null || typeof answer === 'string') return answer
    const { error } = answer as { error?: unknown }
    const when = frame === undefined ? 'at start-up' : `at frame ${frame}`
    const detail = `failed ${when}:\n${String(error).trimEnd()}`
    throw this.isInWrongMode && frame !== undefined
      ? this.process.fail('wrong-mode', `${detail}\n${WRONG_MODE}`)
      : this.process.fail('raised', detail)
  }

  private warnOnce(command: string, commands: readonly string[], frame: number): void {
    if (this.warnedAbout.has(command) || this.warnedAbout.size >= MAX_WARNINGS) return
    this.warnedAbout.add(command)
    const rest = commands.length > MAX_LISTED_COMMANDS ? ', …' : ''
    this.print(
      `Warning: ${this.source.name} gave the unknown command ${JSON.stringify(command.slice(0, 80))} at frame ` +
        `${frame}, which counts as ${commands[0]}. It could answer ` +
        `${commands.slice(0, MAX_LISTED_COMMANDS).join(', ')}${rest}.\n`,
      'stderr',
    )
  }
}
