import type { Argument } from '#shared/bridge.ts'
import { topRunIds } from '#shared/data/ranking.ts'
import { saveSchema, type Save } from '#shared/data/saves.ts'
import { idSchema } from '#shared/data/scores.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { recordingSchema, type Recording } from '#shared/engine/recording.ts'
import { Collection } from './collection.ts'
import type { Folder } from './folder.ts'
import { ScoresFile } from './scores.ts'

/** Scores, saves and replays, and the rules that tie them together. */
export class Runs {
  readonly scores: ScoresFile
  readonly replays: Collection<Recording>
  private readonly saves: Collection<Save>
  private readonly justFinished = new Set<string>()

  constructor(folder: Folder) {
    this.scores = new ScoresFile(folder)
    this.replays = new Collection(folder, 'replays', recordingSchema)
    this.saves = new Collection(folder, 'saves', saveSchema)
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
    if (isNew && scores.length > 0) this.scores.add(scores, [])
    else if (isNew && this.listSaves().some((save) => save.runId === runId)) this.scores.add([], [runId])
    this.justFinished.add(runId)

    const kept = new Set([...topRunIds(this.scores.all, game), ...unsettled])
    if (isNew && kept.has(runId)) this.replays.set(runId, recording)
    this.replays.set(`last-${game}`, recording)
    this.dropFinishedSaves()
    const outranked = this.scores.all.filter((score) => score.game === game).map((score) => score.runId)
    this.dropReplays(outranked, kept)
  }

  clearTable(game: string, table: string): void {
    const cleared = this.scores.clear(game, table)
    this.dropReplays(cleared, topRunIds(this.scores.all, game))
  }

  dropFinishedSaves(): void {
    for (const save of this.listSaves()) if (this.hasFinished(save.runId)) this.saves.remove(save.slot)
  }

  private hasFinished(runId: string): boolean {
    return this.justFinished.has(runId) || this.scores.hasFinished(runId)
  }

  /** Only named runs lose their replay: any other may belong to a score that can't be read just now. */
  private dropReplays(runIds: string[], kept: Set<string>): void {
    const stored = new Set(this.replays.ids())
    for (const runId of runIds) if (stored.has(runId) && !kept.has(runId)) this.replays.remove(runId)
  }
}
