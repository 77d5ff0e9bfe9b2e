import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { InputError } from '#shared/engine/input-error.ts'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import type { Run } from '#shared/engine/run.ts'
import { causeOf, isFolder } from './files.ts'
import type { Flags } from './flags.ts'
import { jsonResult, plainResult, Tally } from './results.ts'
import type { Series } from './series.ts'
import { hideProgress, say, showProgress, warn } from './terminal.ts'

/** Prints and saves what the flags ask for, as the rounds end. */
export class Reporter {
  private readonly tally: Tally
  private roundsEnded = 0
  private readonly logs: string[] = []

  constructor(
    private readonly series: Series,
    private readonly flags: Flags,
  ) {
    this.tally = new Tally(series.seats)
    // Better now than after an hour of play.
    if (flags.saveReplay !== undefined) prepareFolderOf(flags.saveReplay)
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
      else if (!headless || (rounds ?? 1) === 1) say(plainResult(run))
    }
    if (saveReplay !== undefined) writeReplay(numbered(saveReplay, this.roundsEnded), run)
    if (rounds !== undefined) showProgress(this.tally.rounds, rounds)
  }

  finish(): void {
    hideProgress()
    const print = this.flags.json ? warn : say
    if (this.flags.rounds !== undefined && this.tally.rounds > 0) print(this.tally.table())
    const [log, ...more] = this.logs
    if (log !== undefined)
      warn(more.length === 0 ? `Wrote ${log}` : `Wrote ${this.logs.length} logs to ${path.dirname(log)}`)
  }
}

function numbered(file: string, round: number): string {
  const { dir, name, ext } = path.parse(file)
  return round === 1 ? file : path.join(dir, `${name}-${round}${ext}`)
}

function cannotSave(file: string, cause: string): InputError {
  return new InputError(`Cannot save the replay as ${file}: ${cause}.`)
}

function prepareFolderOf(file: string): void {
  if (isFolder(file)) throw cannotSave(file, 'it is a folder')
  const folder = path.dirname(file)
  try {
    if (!isFolder(folder)) mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw cannotSave(file, causeOf(error))
  }
}

function writeReplay(file: string, run: Run): void {
  try {
    writeFileSync(file, encodeReplay(run.recording()))
  } catch (error) {
    throw cannotSave(file, causeOf(error))
  }
}
