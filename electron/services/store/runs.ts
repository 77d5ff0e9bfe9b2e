import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import type { Argument } from '#shared/bridge.ts'
import { topRunIds } from '#shared/data/ranking.ts'
import type { Save } from '#shared/data/saves.ts'
import { holdsFeatOf, idSchema, isSupersededBy, seatOf, type Score } from '#shared/data/scores.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { recordingSchema } from '#shared/engine/recording.ts'
import { Collection } from './collection.ts'
import type { Folder } from './folder.ts'
import { mendedSaveSchema } from './mend.ts'
import { ScoresFile } from './scores.ts'

/** A game's last replay says which run it is, as its file's name does not. */
export const replaySchema = recordingSchema.extend({ runId: idSchema.optional() })
type Replay = z.infer<typeof replaySchema>

function withName(replay: Replay, score: Score): Replay {
  const seats = replay.seats.map((seat, index) =>
    index === seatOf(score) ? { ...seat, name: score.name } : seat,
  )
  return { ...replay, seats }
}

/** Whether it is the same run, played further. Dates can't tell, as clocks get set back. */
export function isLonger(save: Save, other: Save): boolean {
  return save.runId === other.runId && save.recording.ticks > other.recording.ticks
}

/** Scores, saves and replays, and the rules that tie them together. */
export class Runs {
  readonly scores: ScoresFile
  readonly replays: Collection<Replay>
  private readonly saves: Collection<Save>
  private readonly justFinished = new Set<string>()

  constructor(folder: Folder) {
    this.scores = new ScoresFile(folder)
    this.replays = new Collection(folder, 'replays', replaySchema)
    this.saves = new Collection(folder, 'saves', mendedSaveSchema, (main, copy) =>
      isLonger(copy, main) ? copy : main,
    )
    this.dropFinishedSaves()
  }

  /** A save's file name is its slot, whatever the file says. */
  listSaves(): Save[] {
    return this.saves.entries().map(([slot, save]) => ({ ...save, slot }))
  }

  writeSave(save: Save): void {
    if (!this.hasFinished(save.runId)) this.saves.set(save.slot, save)
  }

  /** The scores go first: from then on the run counts as finished, even if a crash leaves its save behind. */
  finish({ runId, scores, recording }: Argument<'finishRun'>): void {
    const { game } = recording
    if (!idSchema.safeParse(game).success) throw new InputError('That is no game id.', 'bad-call')
    // A day's board has one score per name, so it is not settled until this run's name is typed.
    const isDaily = scores.some((score) => score.daily)
    const unsettled = isDaily ? [runId, ...topRunIds(this.scores.all, game)] : []
    const isNew = !this.scores.hasFinished(runId)
    const needsRecord = scores.length > 0 || this.listSaves().some((save) => save.runId === runId)
    if (isNew && needsRecord) this.scores.add(runId, scores)
    this.justFinished.add(runId)
    this.dropKeptFeats((entry) => isSupersededBy(scores, entry))

    const kept = new Set([...topRunIds(this.scores.all, game), ...unsettled])
    if (isNew && kept.has(runId)) this.replays.set(runId, recording)
    this.replays.set(`last-${game}`, { ...recording, runId })
    this.dropFinishedSaves()
    const outranked = this.scores.all.filter((score) => score.game === game).map((score) => score.runId)
    this.dropReplays(outranked, kept)
  }

  keepFeat(entry: Score): void {
    if (!this.scores.hasFinished(entry.runId)) this.scores.add(entry.runId, [entry])
  }

  /** Under the names that its scores have now, which a merge may have changed. */
  readReplay(id: string): Replay | undefined {
    const replay = this.replays.get(id)
    if (!replay) return undefined
    return this.scores.all.filter(({ runId }) => runId === (replay.runId ?? id)).reduce(withName, replay)
  }

  /** A replay names its players, so it is renamed with the score. */
  renameScore(id: string, name: string): Score | undefined {
    const score = this.scores.rename(id, name)
    if (!score) return undefined
    this.dropKeptFeats((entry) => holdsFeatOf(score, entry))
    const lastId = `last-${score.game}`
    const [own, last] = [this.replays.get(score.runId), this.replays.get(lastId)]
    if (own) this.replays.set(score.runId, withName(own, score))
    if (last && (last.runId === score.runId || isDeepStrictEqual(last, own)))
      this.replays.set(lastId, withName(last, score))
    return score
  }

  removeScores(matches: (score: Score) => boolean): void {
    const removed = this.scores.remove(matches)
    const runIds = removed.map((score) => score.runId)
    const games = [...new Set(removed.map((score) => score.game))]
    this.dropReplays(runIds, new Set(games.flatMap((game) => [...topRunIds(this.scores.all, game)])))
  }

  dropFinishedSaves(): void {
    for (const save of this.listSaves()) if (this.hasFinished(save.runId)) this.saves.remove(save.slot)
  }

  private hasFinished(runId: string): boolean {
    return this.justFinished.has(runId) || this.scores.hasFinished(runId)
  }

  private dropKeptFeats(matches: (entry: Score) => boolean): void {
    if (this.scores.all.some(matches)) this.scores.remove(matches)
  }

  /** Only named runs lose their replay: any other may belong to a score that can't be read just now. */
  private dropReplays(runIds: string[], kept: Set<string>): void {
    const stored = new Set(this.replays.ids())
    for (const runId of runIds) if (stored.has(runId) && !kept.has(runId)) this.replays.remove(runId)
  }
}
