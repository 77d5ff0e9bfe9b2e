import { createHash } from 'node:crypto'
import type { Score } from '#shared/data/scores.ts'
import { isObject, type JsonObject } from './json.ts'
import { readScore } from './mend.ts'

/**
 * How often a score was removed or brought back, by its identity or its run. Odd means removed, and of two
 * files the one with the higher count is the more recent, whatever the clocks said.
 */
export type Removals = Record<string, number>

/** The file as it was found: entries that are not understood and unknown keys are written back. */
export interface ScoresJson extends JsonObject {
  scores: unknown[]
  /** Runs that are over but have no score to show it: practice, and those whose scores were removed. */
  finishedRuns: unknown[]
  removals: Removals
  /** Grows with every write, and stays as it is through an edit by hand. */
  revision?: number
}

/** In the ids of a score that would clash with another: both come from one save, finished on two computers. */
const CLASH_MARK = /-twin-[\da-f]{8}/

/** One save that is finished on two computers gives two scores with one id, so the id alone won't do. */
export function identityOf({ id, date, score }: Score): string {
  return `${id.replace(CLASH_MARK, '')} ${Date.parse(date)} ${score}`
}

function countOf(removals: Removals, score: Score): number {
  const key = [identityOf(score), score.runId].find((name) => Object.hasOwn(removals, name))
  return key === undefined ? 0 : (removals[key] ?? 0)
}

const isOdd = (count: number): boolean => count % 2 === 1

/** The removals after these scores have gone, or come back. */
export function marking(removals: Removals, scores: Score[], state: 'removed' | 'present'): Removals {
  const changed = scores.filter((score) => isOdd(countOf(removals, score)) !== (state === 'removed'))
  const counts = changed.map((score) => [identityOf(score), countOf(removals, score) + 1] as const)
  return { ...removals, ...Object.fromEntries(counts) }
}

export const scoresIn = (entries: unknown[]): Score[] => entries.flatMap((entry) => readScore(entry) ?? [])

export const idOf = (entry: unknown): unknown => (isObject(entry) ? entry.id : undefined)

/** New ids for a score that clashes. The seats of one run get the same mark. */
function ownIdsFor({ id, runId, date }: Score): Pick<Score, 'id' | 'runId'> {
  const mark = createHash('sha256')
    .update(String(Date.parse(date)))
    .digest('hex')
    .slice(0, 8)
  const ownRunId = `${runId.replace(CLASH_MARK, '')}-twin-${mark}`
  return {
    id: id.startsWith(runId) ? ownRunId + id.slice(runId.length) : `${id}-twin-${mark}`,
    runId: ownRunId,
  }
}

/** The entries of `other` whose scores `here` lacks, under ids that are free. */
function newcomers(here: Score[], other: unknown[], removals: Removals): unknown[] {
  const identities = new Set(here.map(identityOf))
  const ids = new Set(here.map(({ id }) => id))
  const ends = new Map(here.map(({ runId, date }) => [runId, Date.parse(date)]))
  return other.flatMap((entry) => {
    const score = readScore(entry)
    if (!score || !isObject(entry) || identities.has(identityOf(score)) || isOdd(countOf(removals, score)))
      return []
    const end = Date.parse(score.date)
    const clashes = ids.has(score.id) || (ends.get(score.runId) ?? end) !== end
    identities.add(identityOf(score))
    ids.add(score.id)
    return clashes ? { ...entry, ...ownIdsFor(score) } : entry
  })
}

/** How often an entry has been given another name. */
export function renamesOf(entry: unknown): number {
  return isObject(entry) && typeof entry.renames === 'number' ? entry.renames : 0
}

/** Each of the entries under the later of its two names: the one that more renames led to. */
function withLaterNames(entries: unknown[], other: unknown[]): unknown[] {
  const names = new Map<string, { name: string; renames: number }>()
  for (const entry of other) {
    const score = renamesOf(entry) > 0 && readScore(entry)
    if (score) names.set(identityOf(score), { name: score.name, renames: renamesOf(entry) })
  }
  return entries.map((entry) => {
    const score = readScore(entry)
    const later = score && names.get(identityOf(score))
    return later && isObject(entry) && later.renames > renamesOf(entry) ? { ...entry, ...later } : entry
  })
}

/** Every score of either file that neither has removed. In a tie, `stored` has the last word. */
export function join(stored: ScoresJson, other: ScoresJson): ScoresJson {
  const counts = new Map(Object.entries(stored.removals))
  for (const [key, count] of Object.entries(other.removals))
    counts.set(key, Math.max(count, counts.get(key) ?? 0))
  const removals = Object.fromEntries(counts)

  const kept = withLaterNames(stored.scores, other.scores).filter((entry) => {
    const score = readScore(entry)
    // One that was put back by hand stays until it is removed again.
    return !score || !isOdd(countOf(removals, score)) || isOdd(countOf(stored.removals, score))
  })
  const added = newcomers(scoresIn(kept), other.scores, removals)

  // An entry that makes no sense is kept, once, until its corrected form comes.
  const addedIds = new Set(added.map(idOf))
  const scores = [...kept.filter((entry) => !addedIds.has(idOf(entry)) || readScore(entry)), ...added]
  const keyOf = (entry: unknown): string => JSON.stringify(idOf(entry) ?? entry)
  const unread = new Map(
    other.scores.filter((entry) => !readScore(entry)).map((entry) => [keyOf(entry), entry]),
  )
  for (const entry of scores) unread.delete(keyOf(entry))

  const finishedRuns = [...new Set([...stored.finishedRuns, ...other.finishedRuns])]
  return { ...stored, scores: [...scores, ...unread.values()], finishedRuns, removals }
}
