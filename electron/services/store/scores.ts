import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { isResult, type Score } from '#shared/data/scores.ts'
import { Document, FORMAT_VERSION, type Format } from './document.ts'
import type { Folder } from './folder.ts'
import { isObject } from './json.ts'
import { readScore } from './mend.ts'
import {
  identityOf,
  idOf,
  join,
  marking,
  renamesOf,
  scoresIn,
  type Removals,
  type ScoresJson,
} from './merge-scores.ts'

const FILE = 'scores.json'
const removalsSchema = z.record(z.string(), z.int().min(0))

/** A file with no `removals` tells only of whole runs: one that is listed as finished was cleared. */
function clearedRuns(scores: unknown[], finishedRuns: unknown[]): Removals {
  if (finishedRuns.length === 0) return {}
  const restored = new Set(scores.map((entry) => isObject(entry) && entry.runId))
  const runIds = finishedRuns.filter((runId) => typeof runId === 'string')
  return Object.fromEntries(runIds.map((runId) => [runId, restored.has(runId) ? 2 : 1]))
}

/** The revision follows the clock, so that two computers do not give different files the same one. */
function revised(json: ScoresJson): ScoresJson {
  return { ...json, revision: Math.max(Date.now(), (json.revision ?? 0) + 1) }
}

function reconcile(main: ScoresJson, copy: ScoresJson): ScoresJson {
  let merged: ScoresJson
  if (main.revision !== copy.revision) {
    merged = (copy.revision ?? 0) > (main.revision ?? 0) ? join(copy, main) : join(main, copy)
  } else if (main.revision === undefined) {
    // An edit by hand can't be told from an older file: changed scores stand, and missing ones come back.
    const ids = new Set(main.scores.map(idOf))
    merged = join(main, { ...copy, scores: copy.scores.filter((entry) => !ids.has(idOf(entry))) })
  } else return main
  return isDeepStrictEqual(merged, main) ? main : revised(merged)
}

const format: Format<ScoresJson> = {
  version: FORMAT_VERSION,
  read({ scores, finishedRuns, removals, revision, ...rest }) {
    if (!Array.isArray(scores)) return undefined
    const finished: unknown[] = Array.isArray(finishedRuns) ? finishedRuns : []
    return {
      ...rest,
      revision: z.int().safeParse(revision).data,
      scores,
      finishedRuns: finished,
      removals: removalsSchema.safeParse(removals).data ?? clearedRuns(scores, finished),
    }
  },
  write: (json) => json,
  merge: (stored, waiting) => revised(join(stored, waiting)),
  reconcile,
  longList: 'scores',
}

export class ScoresFile {
  private readonly document: Document<ScoresJson>
  /** What the entries that make sense say. Those of format version 1 that only keep a feat are among them. */
  all: Score[] = []
  /** The file's entry for a score, where the two are not one object. */
  private readonly entries = new WeakMap<Score, unknown>()
  private finished = new Set<unknown>()

  constructor(private readonly folder: Folder) {
    this.document = new Document(folder, 'scores', format)
    this.takeInFile()
  }

  /** Takes in what another program did to the file, and gives its name if anything changed. */
  refresh(): string[] {
    if (!this.document.refresh()) return []
    this.takeInFile()
    return [FILE]
  }

  get json(): ScoresJson {
    return this.document.content ?? { revision: undefined, scores: [], finishedRuns: [], removals: {} }
  }

  hasFinished(runId: string): boolean {
    return this.finished.has(runId)
  }

  /** Records a run that has not finished before. */
  add(runId: string, scores: Score[]): void {
    this.finished.add(runId)
    if (scores.length === 0) return this.change({ finishedRuns: [...this.json.finishedRuns, runId] })
    this.change({ scores: this.json.scores.concat(scores) })
    const fresh = scores.filter(({ id }) => !this.all.some((other) => other.id === id))
    this.all = this.all.concat(this.understand(fresh))
  }

  /** Takes a backup's scores, even those that were removed here: that is how a removal is undone. */
  restore(
    entries: unknown[],
    finishedRuns: unknown[],
  ): { added: number; skipped: number; runIds: Record<string, string> } {
    const before = this.all.filter(isResult)
    const scores = scoresIn(entries)
    const removals = marking(this.json.removals, scores, 'present')
    const joined = join(this.json, { scores: entries.filter(readScore), finishedRuns, removals })
    if (!isDeepStrictEqual(joined, this.json)) this.change(joined)
    this.understandAll()

    const runIdsHere = new Map(this.all.map((score) => [identityOf(score), score.runId]))
    const found = scores.flatMap((score) => {
      const here = runIdsHere.get(identityOf(score))
      return here === undefined ? [] : [[score.runId, here] as const]
    })
    return {
      added: this.all.filter(isResult).length - before.length,
      skipped: entries.length - found.length,
      runIds: Object.fromEntries(found.filter(([there, here]) => there !== here)),
    }
  }

  rename(names: ReadonlyMap<Score, string>): void {
    const newEntries = new Map<unknown, unknown>()
    this.all = this.all.map((score) => {
      const [name, entry] = [names.get(score), this.entryOf(score)]
      if (name === undefined || !isObject(entry)) return score
      const renamed = { ...score, name }
      newEntries.set(entry, { ...entry, name, renames: renamesOf(entry) + 1 })
      this.entries.set(renamed, newEntries.get(entry))
      return renamed
    })
    this.change({ scores: this.json.scores.map((entry) => newEntries.get(entry) ?? entry) })
  }

  /** Removes the scores that match, and gives them. */
  remove(matches: (score: Score) => boolean): Score[] {
    const scores = this.all.filter(matches)
    const removed = new Set(scores.map((score) => this.entryOf(score)))
    this.all = this.all.filter((score) => !matches(score))
    this.change({
      scores: this.json.scores.filter((entry) => !removed.has(entry)),
      finishedRuns: [...new Set([...this.json.finishedRuns, ...scores.map((score) => score.runId)])],
      removals: marking(this.json.removals, scores, 'removed'),
    })
    return scores
  }

  private change(changes: Partial<ScoresJson>): void {
    this.document.set(revised({ ...this.json, ...changes, version: FORMAT_VERSION }))
  }

  private takeInFile(): void {
    this.understandAll()
    // From then on an earlier release, which knows no players, keeps its scores beside the file.
    if (this.document.content && this.json.version !== FORMAT_VERSION) this.change({})
    const skipped = this.json.scores.length - this.all.length
    if (skipped > 0) this.folder.notify('skipped', FILE, String(skipped))
  }

  private entryOf(score: Score): unknown {
    return this.entries.get(score) ?? score
  }

  private understandAll(): void {
    this.finished = new Set(this.json.finishedRuns)
    this.all = this.understand(this.json.scores)
  }

  /** Of entries with one id, only the first counts. */
  private understand(entries: unknown[]): Score[] {
    const ids = new Set<string>()
    const scores: Score[] = []
    for (const entry of entries) {
      if (isObject(entry)) this.finished.add(entry.runId)
      const score = readScore(entry)
      if (!score || ids.has(score.id)) continue
      ids.add(score.id)
      if (score !== entry) this.entries.set(score, entry)
      scores.push(score)
    }
    return scores
  }
}
