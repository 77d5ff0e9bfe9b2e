// What players have earned. An award is a record of its own, so it stays when its score is deleted or a mark moves.
import { z } from 'zod'
import { at } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { figureOf, medalsOn, targetOf } from './medals.ts'
import { nameKey } from './names.ts'
import { idSchema, type Score } from './scores.ts'

export const awardSchema = z.object({
  name: z.string().max(200),
  game: idSchema,
  kind: z.enum(['medal', 'feat', 'stage', 'cup']),
  /** The id of the feat, the set of medals or the cup. A game has one kind of stage, such as worlds, so that has none. */
  what: idSchema.optional(),
  /** Bronze is 1 and gold 3. A feat or a cup has 1, and a stage its number. */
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

/** A score's feats and stage, and this medal if its level is above 0. */
export function awardsOf(score: Score, medal?: Pick<Award, 'what' | 'level'>): Award[] {
  const { name, game, id: scoreId, feats = [], reached = 1 } = score
  const awards = feats.map((what): Award => ({ name, game, kind: 'feat', what, level: 1, scoreId }))
  if (medal && medal.level > 0) awards.unshift({ name, game, kind: 'medal', ...medal, scoreId })
  if (reached > 1) awards.push({ name, game, kind: 'stage', level: reached, scoreId })
  return awards
}

/** What these scores earn, each award with its score's date. Wins add up, so `known` gives those that came before. */
export function earnedBy(
  games: readonly Game[],
  scores: readonly Score[],
  known: readonly Score[] = [],
): (Award & { date: string })[] {
  const ids = new Set(known.length > 0 ? scores.map(({ id }) => id) : [])
  const earlierWins = known.filter(({ id, hasWon }) => hasWon && !ids.has(id))
  const tallies = new Map<string, number[]>()

  function medalOf(score: Score): Pick<Award, 'what' | 'level'> | undefined {
    const game = games.find(({ id }) => id === score.game)
    const [what, set] = (game && medalsOn(game, score.board)) ?? []
    if (!game || !set) return undefined
    const key = `${game.id} ${what} ${nameKey(score.name)}`
    const before = tallies.get(key) ?? []
    const figures = set.marks.map(
      (mark, index) => figureOf(game, mark, score) + ('wins' in mark ? (before[index] ?? 0) : 0),
    )
    tallies.set(key, figures)
    return { what, level: set.marks.findLastIndex((mark, index) => at(figures, index) >= targetOf(mark)) + 1 }
  }

  earlierWins.forEach(medalOf)
  // A loop, since years of scores come through here at every start.
  const earned: (Award & { date: string })[] = []
  for (const score of scores)
    for (const award of awardsOf(score, medalOf(score)))
      earned.push(Object.assign(award, { date: score.date }))
  return earned
}
