// What players have earned. An award is a record of its own, so it stays when its score is deleted or a mark moves.
import { z } from 'zod'
import type { Game } from '#shared/engine/game.ts'
import type { MedalSet } from '#shared/engine/goals.ts'
import { readLeaderboard } from '#shared/engine/leaderboards.ts'
import { nameKey } from './names.ts'
import { idSchema, type Score } from './scores.ts'

export const awardSchema = z.object({
  name: z.string().max(200),
  game: idSchema,
  kind: z.enum(['medal', 'feat', 'stage']),
  /** The id of the feat, or of the set of medals. A game has one kind of stage, such as worlds, so that has none. */
  what: idSchema.optional(),
  /** Bronze is 1 and gold 3. A feat has 1, and a stage its number. */
  level: z.int().min(1),
  /** The id that the score of that run and seat has, or would have had. The award goes where that score goes. */
  scoreId: idSchema.optional(),
})

export type Award = z.infer<typeof awardSchema>

function goalOf({ name, game, kind, what }: Award): string {
  return `${game} ${kind} ${what} ${nameKey(name)}`
}

/** Those of the offered awards that take their player further than they were. */
export function newAwards<Own extends Award>(held: readonly Award[], offered: readonly Own[]): Own[] {
  const levels = new Map<string, number>()
  const raises = (award: Award): boolean => {
    const goal = goalOf(award)
    const isHigher = award.level > (levels.get(goal) ?? 0)
    if (isHigher) levels.set(goal, award.level)
    return isHigher
  }
  held.forEach(raises)
  return offered.filter(raises)
}

/** The highest level among these awards, or 0. */
export function levelOf(awards: readonly Award[], game: string, kind: Award['kind'], what?: string): number {
  const own = awards.filter((award) => award.game === game && award.kind === kind && award.what === what)
  return Math.max(0, ...own.map(({ level }) => level))
}

type NamedSet = [id: string, set: Pick<MedalSet, 'scores'>]

const setsByLeaderboard = new WeakMap<Game, Map<string, NamedSet | undefined>>()

/** The set of medals that a leaderboard's scores count for, if any. */
export function medalsOn(game: Game, leaderboard: string | null): NamedSet | undefined {
  if (leaderboard === null) return undefined
  // Reading an id is slow, and every stored score asks at each start.
  const known = setsByLeaderboard.get(game) ?? new Map<string, NamedSet | undefined>()
  setsByLeaderboard.set(game, known)
  if (!known.has(leaderboard)) {
    const read = readLeaderboard(game, leaderboard)
    const sets = Object.entries(read?.mode.ranking?.medals ?? {})
    known.set(leaderboard, read && sets.find(([, set]) => set.counts?.(read.division) ?? true))
  }
  return known.get(leaderboard)
}

/** All that a score earns, with its medal taken from this set. */
export function awardsOf(score: Score, medals: NamedSet | undefined): Award[] {
  const { name, game, id: scoreId, feats = [], reached = 1 } = score
  const awards = feats.map((what): Award => ({ name, game, kind: 'feat', what, level: 1, scoreId }))
  const level = medals?.[1].scores.filter((mark) => score.score >= mark).length ?? 0
  if (level > 0) awards.unshift({ name, game, kind: 'medal', what: medals?.[0], level, scoreId })
  if (reached > 1) awards.push({ name, game, kind: 'stage', level: reached, scoreId })
  return awards
}
