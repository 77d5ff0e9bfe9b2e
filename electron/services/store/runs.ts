import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import type { Argument } from '#shared/bridge.ts'
import { topRunIds } from '#shared/data/ranking.ts'
import { holdsFeatOf, idSchema, isSupersededBy, seatOf, type Score } from '#shared/data/scores.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { recordingSchema } from '#shared/engine/recording.ts'
import { Collection } from './collection.ts'
import type { Folder } from './folder.ts'
import { Saves } from './saves.ts'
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

/** Scores, saves and replays, and the rules that tie them together. */
export class Runs {
  readonly scores: ScoresFile
  readonly replays: Collection<Replay>
  readonly saves: Saves
  private readonly justFinished = new Set<string>()

  constructor(folder: Folder) {
    this.scores = new ScoresFile(folder)
    this.replays = new Collection<Replay>(folder, 'replays', {
      read: (json) => replaySchema.safeParse(json).data,
      write: (replay) => replay,
      merge: (_stored, waiting) => waiting,
    })
    this.saves = new Saves(folder, (runId) => this.justFinished.has(runId) || this.scores.hasFinished(runId))
    this.saves.tidy()
  }

  /** Takes in what other programs did to the scores and the saves, and gives the files that changed. */
  refresh(): string[] {
    const changed = [...this.scores.refresh(), ...this.saves.refresh()]
    this.saves.tidy()
    return changed
  }

  /** Once its scores are written the run counts as finished, even if a crash leaves its save behind. */
  finish({ runId, scores, recording }: Argument<'finishRun'>): void {
    const { game } = recording
    if (!idSchema.safeParse(game).success) throw new InputError('That is no game id.', 'bad-call')
    // A day's board has one score per name, so it is not settled until this run's name is typed.
    const isDaily = scores.some((score) => score.daily)
    const unsettled = isDaily ? [runId, ...topRunIds(this.scores.all, game)] : []
    const isNew = !this.scores.hasFinished(runId)
    const needsRecord = scores.length > 0 || this.saves.all.some((save) => save.runId === runId)
    if (isNew && needsRecord) this.scores.add(runId, scores)
    this.justFinished.add(runId)
    this.dropKeptFeats((entry) => isSupersededBy(scores, entry))

    const kept = new Set([...topRunIds(this.scores.all, game), ...unsettled])
    if (isNew && kept.has(runId)) this.replays.set(runId, recording)
    this.replays.set(`last-${game}`, { ...recording, runId })
    this.saves.tidy()
    this.dropReplays(
      this.scores.all.filter((score) => score.game === game),
      kept,
    )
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
    const games = [...new Set(removed.map((score) => score.game))]
    this.dropReplays(removed, new Set(games.flatMap((game) => [...topRunIds(this.scores.all, game)])))
  }

  private dropKeptFeats(matches: (entry: Score) => boolean): void {
    if (this.scores.all.some(matches)) this.scores.remove(matches)
  }

  /** Only these scores' runs can lose their replay: any other replay may belong to a score that can't be read just now. */
  private dropReplays(scores: Score[], kept: Set<string>): void {
    const stored = new Set(this.replays.ids())
    for (const { runId } of scores) if (stored.delete(runId) && !kept.has(runId)) this.replays.remove(runId)
  }
}
