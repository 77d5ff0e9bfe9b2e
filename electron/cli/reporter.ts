import path from 'node:path'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import type { Run } from '#shared/engine/run.ts'
import { prepareToSave, save } from './files.ts'
import type { Flags } from './flags.ts'
import { canVary } from './game-options.ts'
import { jsonResult, lossesOf, plainResult, Tally } from './results.ts'
import type { Series } from './series.ts'
import { hideProgress, say, showProgress, warn } from './terminal.ts'

/** Of a series, whose table would otherwise be lost among them. */
const MAX_EXPLAINED_ROUNDS = 3

/** Prints and saves what the flags ask for, as the rounds end. */
export class Reporter {
  private readonly tally: Tally
  private roundsEnded = 0
  private readonly logs: string[] = []
  private readonly losses: string[] = []

  constructor(
    private readonly series: Series,
    private readonly flags: Flags,
  ) {
    this.tally = new Tally(series.seats)
    if (flags.saveReplay !== undefined) prepareToSave('the replay', flags.saveReplay)
  }

  start(): void {
    if (this.flags.rounds !== undefined) showProgress(0, this.flags.rounds)
  }

  /** A round that was broken off has a log and a replay, but no result. */
  addRun(run: Run, logPath: string | undefined): void {
    const { json, headless, rounds, saveReplay } = this.flags
    this.roundsEnded++
    if (logPath !== undefined) this.logs.push(logPath)
    if (run.isOver || run.tick >= (this.series.maxFrames ?? Infinity)) {
      this.tally.add(run)
      if (json) say(jsonResult(run))
      else if (!headless || (rounds ?? 1) === 1) {
        say(plainResult(run))
        for (const loss of lossesOf(run)) warn(loss)
      } else if (this.losses.length < MAX_EXPLAINED_ROUNDS) this.losses.push(...lossesOf(run))
    }
    if (saveReplay !== undefined)
      save('the replay', numbered(saveReplay, this.roundsEnded), () => encodeReplay(run.recording()))
    if (rounds !== undefined) showProgress(this.tally.rounds, rounds)
  }

  finish(): void {
    hideProgress()
    const print = this.flags.json ? warn : say
    if (this.flags.rounds !== undefined && this.tally.rounds > 0) print(this.tally.table())
    for (const loss of this.losses) warn(loss)
    const [log, ...more] = this.logs
    if (log !== undefined)
      warn(more.length === 0 ? `Wrote ${log}` : `Wrote ${this.logs.length} logs to ${path.dirname(log)}`)
    if (this.tally.repeats > 0) warn(this.noteOnRepeats())
  }

  private noteOnRepeats(): string {
    const { game, options } = this.series
    const { rounds, repeats } = this.tally
    const distinct = rounds - repeats
    const fact =
      distinct === 1
        ? `All ${rounds} rounds are identical`
        : `Some rounds are identical: only ${distinct} of the ${rounds} differ`
    const advice = canVary(game, options) ? ' With --set varied=true, each seed starts differently.' : ''
    const loss = this.logs.length > 0 ? 'teaches a model nothing new' : 'says nothing new about a bot'
    return `${fact}, and a repeat ${loss}.${advice}`
  }
}

function numbered(file: string, round: number): string {
  const { dir, name, ext } = path.parse(file)
  return round === 1 ? file : path.join(dir, `${name}-${round}${ext}`)
}
