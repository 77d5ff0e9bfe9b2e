import { at, messageOf } from '#shared/engine/basics.ts'
import { NONE } from '#shared/engine/game.ts'
import type { Run } from '#shared/engine/run.ts'
import { BotFailure } from './bot-failure.ts'
import type { OutputStream } from './bot-process.ts'
import { pythonForJobs } from './bounded-process.ts'
import type { BotSource } from './dialects.ts'
import { makeLogFolder, writeLog } from './game-log.ts'
import { isSame } from './is-same.ts'
import { SeatedBot, type Thinking, type TimeLimits } from './seated-bot.ts'
import { waitAtMost } from './wait-at-most.ts'

/** How long stopping waits for a bot that is in the middle of an answer. */
const STOP_MILLISECONDS = 1000

export interface RefereeSetup extends TimeLimits {
  /** If this gives another source than it did for the last run, the bot is restarted. */
  findBot(id: string): BotSource | Promise<BotSource>
  /** Where a run's log goes, if anywhere. */
  logFolder(run: Run): string | undefined
  onOutput(bot: string, text: string, stream: OutputStream): void
  /** Called once for every run that began, however it ended. */
  onRunEnd?(run: Run, logPath: string | undefined): void | Promise<void>
}

/** Empty for a seat with no outside bot. */
export interface Conduct {
  thinking?: Thinking
  failure?: string
}

interface WatchedRun {
  run: Run
  logFolder: string | undefined
}

/** Stands between a run and its outside bots, one run after another, and keeps the logs. Others step the run. */
export class Referee {
  private bots: SeatedBot[] = []
  private game = ''
  private watched: WatchedRun | undefined
  private ending: Promise<string | undefined> = Promise.resolve(undefined)
  private answers: Promise<unknown>[] = []
  private loads: Promise<unknown>[] = []
  private stops = 0

  constructor(private readonly setup: RefereeSetup) {}

  async begin(run: Run, writesLog: boolean): Promise<void> {
    const { stops } = this
    const logFolder = writesLog ? this.setup.logFolder(run) : undefined
    if (logFolder !== undefined) await makeLogFolder(logFolder)
    await this.seatBots(run)
    // `stop` was called while the bots were starting, so it missed them. End them now, before a long load.
    if (stops !== this.stops) return this.dismiss(this.bots)
    const loads = this.bots.map((bot) => bot.load())
    this.loads = loads
    await Promise.all(loads)
    this.watched = { run, logFolder }
  }

  /** Whether the next step needs an outside bot's answer. */
  mustAsk(run: Run): boolean {
    if (this.bots.length === 0) return false
    const { status, toAct } = run.standing
    const canStep = status === 'GAME_ALIVE' && run.awaitedLevel === undefined
    return canStep && this.bots.some((bot) => toAct.includes(bot.seat))
  }

  /** An action per seat, `NONE` but for the bots that are to act. They all think at once. */
  ask(run: Run): Promise<string[]> {
    const actions: string[] = run.setup.seats.map(() => NONE)
    const { toAct } = run.standing
    const answers = this.bots.filter((bot) => toAct.includes(bot.seat)).map((bot) => bot.decide(run, actions))
    this.answers = answers
    return answers.length === 1 ? at(answers, 0) : Promise.all(answers).then(() => actions)
  }

  /** How a seat's bot has fared in this run. It waits for all of them, so it never matters which failed first. */
  async conductOf(seat: number): Promise<Conduct> {
    await Promise.allSettled([...this.loads, ...this.answers])
    const bot = this.bots.find((each) => each.seat === seat)
    return { thinking: bot?.thinking, failure: bot?.failure?.detail }
  }

  /** Writes the log and shows the bots the final scene. Gives the log's path. */
  end(): Promise<string | undefined> {
    const { watched } = this
    if (!watched) return Promise.resolve(undefined)
    this.watched = undefined
    return (this.ending = this.conclude(watched))
  }

  /** Ends the run if one is under way, and then the bots. Those that are not stuck see the final scene. */
  async stop(): Promise<void> {
    this.stops++
    const ended = this.end().catch((error: unknown) => {
      // No caller is left to catch this, and the user must hear that the log was not written.
      if (!(error instanceof BotFailure)) this.setup.onOutput('Freeplay', `${messageOf(error)}\n`, 'stderr')
    })
    await waitAtMost(STOP_MILLISECONDS, Promise.allSettled(this.answers))
    await this.dismiss(this.bots.filter((bot) => bot.isDeciding))
    await Promise.allSettled([ended, this.ending])
    await this.dismiss(this.bots)
  }

  private async conclude({ run, logFolder }: WatchedRun): Promise<string | undefined> {
    const [shown] = await Promise.allSettled([this.showFinalScene(run)])
    let logPath: string | undefined
    try {
      if (logFolder !== undefined) logPath = await writeLog(run, logFolder)
    } finally {
      await this.setup.onRunEnd?.(run, logPath)
    }
    if (shown.status === 'rejected') throw shown.reason
    return logPath
  }

  private async showFinalScene(run: Run): Promise<void> {
    await Promise.allSettled(this.answers)
    this.answers = this.bots.filter((bot) => !bot.failure).map((bot) => bot.showFinalScene(run))
    await Promise.all(this.answers)
  }

  private async seatBots(run: Run): Promise<void> {
    const sources = await Promise.all(
      run.setup.seats.map(async ({ kind, bot = '' }) =>
        kind === 'outside' ? this.setup.findBot(bot) : undefined,
      ),
    )
    const python = sources.find((source) => source?.language === 'python')?.python
    const jobPython = sources.some(Boolean) ? await pythonForJobs(python) : undefined
    const stays = (bot: SeatedBot): boolean =>
      this.game === run.game.id && !bot.failure && isSame(bot.source, sources[bot.seat])
    await this.dismiss(this.bots.filter((bot) => !stays(bot)))
    this.game = run.game.id
    for (const [seat, source] of sources.entries()) {
      if (!source || this.bots.some((bot) => bot.seat === seat)) continue
      const print = (text: string, stream: OutputStream): void =>
        this.setup.onOutput(source.name, text, stream)
      this.bots.push(new SeatedBot(source, run, seat, this.setup, print, jobPython))
    }
  }

  private async dismiss(leaving: readonly SeatedBot[]): Promise<void> {
    this.bots = this.bots.filter((bot) => !leaving.includes(bot))
    await Promise.all(leaving.map((bot) => bot.stop()))
  }
}
