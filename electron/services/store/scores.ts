import { z } from 'zod'
import { scoreSchema, type Score } from '#shared/data/scores.ts'
import { Document, type Format } from './document.ts'
import type { Folder } from './folder.ts'
import { isObject, type JsonObject } from './json.ts'

/** The file as it was found: entries that are not understood and unknown keys are written back. */
export interface ScoresJson extends JsonObject {
  scores: unknown[]
  /** Runs that are over but have no score to show it: practice, and those of a cleared board. */
  finishedRuns: unknown[]
}

/** Every stored score goes through it at each start. */
const quickScoreSchema = z.compile(scoreSchema)

const identityOf = (entry: unknown): string =>
  isObject(entry) && typeof entry.id === 'string' ? entry.id : JSON.stringify(entry)

function join(stored: ScoresJson, other: ScoresJson): ScoresJson {
  const added = new Map(other.scores.map((entry) => [identityOf(entry), entry]))
  for (const entry of stored.scores) added.delete(identityOf(entry))
  const finishedRuns = [...new Set([...stored.finishedRuns, ...other.finishedRuns])]
  return { ...stored, scores: [...stored.scores, ...added.values()], finishedRuns }
}

const format: Format<ScoresJson> = {
  read: ({ scores, finishedRuns, ...rest }) =>
    Array.isArray(scores)
      ? { ...rest, scores, finishedRuns: Array.isArray(finishedRuns) ? finishedRuns : [] }
      : undefined,
  write: (json) => json,
  merge: join,
}

export class ScoresFile {
  private readonly document: Document<ScoresJson>
  /** The entries that make sense, each with what it says. */
  private readonly understood = new Map<unknown, Score>()

  constructor(folder: Folder) {
    this.document = new Document(folder, 'scores', format)
    this.understand(this.json.scores)
    const skipped = this.json.scores.length - this.understood.size
    if (skipped > 0) folder.tell('skipped', 'scores.json', String(skipped))
  }

  get json(): ScoresJson {
    return this.document.content ?? { scores: [], finishedRuns: [] }
  }

  get all(): Score[] {
    return [...this.understood.values()]
  }

  hasFinished(runId: string): boolean {
    const { scores, finishedRuns } = this.json
    return finishedRuns.includes(runId) || scores.some((entry) => isObject(entry) && entry.runId === runId)
  }

  /** Adds the entries that are new, and gives how many scores they were. */
  add(scores: unknown[], finishedRuns: unknown[]): number {
    const before = { entries: this.json.scores.length, scores: this.understood.size }
    this.document.set(join(this.json, { scores, finishedRuns }))
    this.understand(this.json.scores.slice(before.entries))
    return this.understood.size - before.scores
  }

  rename(id: string, name: string): Score | undefined {
    for (const [entry, score] of this.understood) {
      if (score.id !== id || !isObject(entry)) continue
      entry.name = score.name = name
      this.document.set(this.json)
      return score
    }
    return undefined
  }

  /** Removes the scores that match, and gives them. */
  remove(matches: (score: Score) => boolean): Score[] {
    const removed = new Map([...this.understood].filter(([, score]) => matches(score)))
    for (const entry of removed.keys()) this.understood.delete(entry)
    const scores = [...removed.values()]
    this.document.set({
      ...this.json,
      scores: this.json.scores.filter((entry) => !removed.has(entry)),
      finishedRuns: [...new Set([...this.json.finishedRuns, ...scores.map((score) => score.runId)])],
    })
    return scores
  }

  private understand(entries: unknown[]): void {
    // `join` has already left out the ids that were there before.
    const ids = new Set<string>()
    for (const entry of entries) {
      const score = quickScoreSchema.safeParse(entry).data
      if (!score || ids.has(score.id)) continue
      ids.add(score.id)
      this.understood.set(entry, score)
    }
  }
}
