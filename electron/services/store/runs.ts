import type { z } from 'zod'
import type { Argument } from '#shared/bridge.ts'
import { topRunIds } from '#shared/data/ranking.ts'
import { idSchema, seatOf, type Score } from '#shared/data/scores.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { RECORDING_VERSION, recordingSchema } from '#shared/engine/recording.ts'
import { GAMES } from '#shared/games/index.ts'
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
      version: RECORDING_VERSION,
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
    // The run may yet be moved to another player, so neither it nor the runs that it has beaten lose their replay now.
    const kept = topRunIds(this.scores.all, game, GAMES)
    if (scores.some(({ board }) => board !== null)) kept.add(runId)
    const isNew = !this.scores.hasFinished(runId)
    const needsRecord = scores.length > 0 || this.saves.all.some((save) => save.runId === runId)
    if (isNew && needsRecord) this.scores.add(runId, scores)
    this.justFinished.add(runId)

    if (isNew && kept.has(runId)) this.replays.set(runId, recording)
    this.replays.set(`last-${game}`, { ...recording, runId })
    this.saves.tidy()
    this.dropReplays(
      this.scores.all.filter((score) => score.game === game),
      kept,
    )
  }

  /** Under the names that its scores have now, whatever they were when it was recorded. */
  readReplay(id: string): Replay | undefined {
    const replay = this.replays.get(id)
    if (!replay) return undefined
    return this.scores.all.filter(({ runId }) => runId === (replay.runId ?? id)).reduce(withName, replay)
  }

  /** With null for a name, the score is removed. */
  renameScores(nameFor: (score: Score) => string | null): void {
    const renamed = new Map<Score, string>()
    const doomed = new Set<string>()
    for (const score of this.scores.all) {
      const name = nameFor(score)
      if (name === null) doomed.add(score.id)
      else if (name !== score.name) renamed.set(score, name)
    }
    if (renamed.size > 0) this.scores.rename(renamed)
    if (doomed.size > 0) this.removeScores(({ id }) => doomed.has(id))
  }

  removeScores(matches: (score: Score) => boolean): void {
    const removed = this.scores.remove(matches)
    const games = [...new Set(removed.map((score) => score.game))]
    this.dropReplays(removed, new Set(games.flatMap((game) => [...topRunIds(this.scores.all, game, GAMES)])))
  }

  /** Only these scores' runs can lose their replay: any other replay may belong to a score that can't be read just now. */
  private dropReplays(scores: Score[], kept: Set<string>): void {
    const stored = new Set(this.replays.ids())
    for (const { runId } of scores) if (stored.delete(runId) && !kept.has(runId)) this.replays.remove(runId)
  }
}
