import { at, isKeyOf } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { homeStepOf } from '#shared/games/horsechess/board.ts'
import { BOTS } from '#shared/games/horsechess/bots/index.ts'
import { isMove, kindOf, type Move, type Refusal, type Stuck } from '#shared/games/horsechess/moves.ts'
import type { Rules } from '#shared/games/horsechess/rules.ts'
import { CAPTURE_POINTS, goalOf, pointsFor } from '#shared/games/horsechess/scoring.ts'
import { NO_DIE, type Event } from '#shared/games/horsechess/state.ts'
import { t } from './texts.ts'

/** Whose horses are spoken of, and the rules that shape the words. */
interface Mover {
  seat: number
  rules: Pick<Rules, 'dice' | 'leave'>
}

const PLACE_KEYS = ['first', 'second', 'third', 'fourth'] as const

export function placeName(rank: number): string {
  return t(`place-${at(PLACE_KEYS, rank - 1)}`)
}

/** Such as "a 6 on one die". */
export function describeRoll(wanted: Exclude<Rules['again'], 'never'>, dice: number): string {
  const roll = t(`roll-${wanted}`)
  return dice > 1 && (wanted === 'six' || wanted === 'one-or-six') ? t('onOneDie', { roll }) : roll
}

/** Such as "2 horses in home". */
export function describeGoal(rules: Rules): string {
  const { needed, lowestStep } = goalOf(rules)
  const isAnyStep = lowestStep === 1 || rules.home === 'open'
  return needed === 1
    ? t(isAnyStep ? 'horseInHome' : 'horseOnTop')
    : t(isAnyStep ? 'horsesInHome' : 'horsesOnTop', { needed, lowestStep })
}

/** A line of the log. */
export function describeEvent(event: Event, seats: readonly Seat[]): string {
  const { name } = at(seats, event.seat)
  switch (event.type) {
    case 'rolledForOrder':
      return t(event.type, { name, die: event.die })
    case 'rolled':
      return t(event.dice[1] === NO_DIE ? 'rolledOne' : 'rolled', {
        name,
        first: event.dice[0],
        second: event.dice[1],
      })
    case 'placed':
      return t(event.type, { name, place: placeName(event.rank) })
    case 'moved':
      return t(`did-${kindOf(event)}`, {
        name,
        number: event.horse + 1,
        pips: t(event.use === 'SUM' ? 'bySum' : 'byDie', { pips: event.pips }),
        step: homeStepOf(event.to),
        points: pointsFor(event),
      })
    case 'captured':
      return t(event.type, {
        name,
        number: event.horse + 1,
        victim: at(seats, event.victim.seat).name,
        victimNumber: event.victim.horse + 1,
        points: CAPTURE_POINTS,
      })
    case 'droppedDice':
      return t(event.dice.length > 1 ? 'droppedDice' : 'droppedDie', { name, die: at(event.dice, 0) })
    default:
      return t(event.type, { name })
  }
}

/** A few words over the player's nest, for the events that move nothing on the board. */
export function callOut(event: Event): string | undefined {
  if (event.type === 'wonOrder') return t('callFirst')
  if (event.type === 'earnedRoll') return t('callAgain')
  if (event.type !== 'droppedDice') return undefined
  return t(event.dice.length > 1 ? 'callNoMove' : 'callDropped', { die: at(event.dice, 0) })
}

/** What a horse would do, or why it can't. */
export function describeVerdict(
  verdict: Move | Refusal,
  { seat, rules }: Mover,
  seats: readonly Seat[],
): string {
  if (isMove(verdict)) {
    const { victim, pips, to } = verdict
    if (victim) return t('willCapture', { name: at(seats, victim.seat).name, number: victim.horse + 1 })
    return t(`will-${kindOf(verdict)}`, { pips, step: homeStepOf(to) })
  }
  if (verdict.reason === 'needsToLeave')
    return t('needsToLeave', { roll: describeRoll(rules.leave, rules.dice) })
  if (verdict.reason === 'needsToClimb')
    return t(rules.dice > 1 ? 'needsToClimb' : 'needsToClimbOneDie', verdict)
  if (verdict.reason !== 'blocked') return t(verdict.reason, verdict)
  const { by } = verdict
  return t(by.seat === seat ? 'blockedByOwn' : 'blocked', {
    name: at(seats, by.seat).name,
    number: by.horse + 1,
  })
}

/** Lines of the log: each reason once, after the horses that have it. */
export function describeStuck(stuck: readonly Stuck[], mover: Mover, seats: readonly Seat[]): string[] {
  const numbers = new Map<string, number[]>()
  for (const { horse, ...refusal } of stuck) {
    const reason = describeVerdict(refusal, mover, seats)
    numbers.set(reason, [...(numbers.get(reason) ?? []), horse + 1])
  }
  return [...numbers].map(([reason, horses]) =>
    t('stuck', { count: horses.length, numbers: horses.join(', '), reason }),
  )
}

export const LANGUAGE_NAMES = { en: 'English', vi: 'Tiếng Việt' }

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}
