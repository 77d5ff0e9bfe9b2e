import { span } from '#shared/engine/basics.ts'
import { DIE_FACES } from '../board.ts'
import { isRollOf, type Rules } from '../rules.ts'
import { NO_DIE, type Dice } from '../state.ts'

/** Remembers what `derive` makes of the rules. Every copy of a state has its own, so their text is the key. */
export function cachedByRules<Derived>(derive: (rules: Rules) => Derived): (rules: Rules) => Derived {
  const byText = new Map<string, Derived>()
  const byIdentity = new WeakMap<Rules, Derived>()
  return (rules) => {
    const known = byIdentity.get(rules)
    if (known) return known
    const text = JSON.stringify(rules)
    const derived = byText.get(text) ?? derive(rules)
    byText.set(text, derived)
    byIdentity.set(rules, derived)
    return derived
  }
}

export interface Odds {
  /** All equally likely. */
  rolls: readonly Dice[]
  longestMove: number
  /** By distance: the chance that a roll covers it, with one die or the sum. */
  toReach: readonly number[]
  /** By distance from a start square: the chance that a horse in that nest gets there in one roll. */
  toAmbush: readonly number[]
}

export const oddsOf = cachedByRules(({ dice, leave }): Odds => {
  const faces = span(1, DIE_FACES)
  const rolls = faces.flatMap((first) =>
    (dice === 2 ? faces : [NO_DIE]).map((second): Dice => [first, second]),
  )
  const chanceOf = (isWanted: (one: number, other: number) => boolean): number =>
    rolls.filter(([first, second]) => isWanted(first, second) || (dice === 2 && isWanted(second, first)))
      .length / rolls.length
  const longestMove = dice * DIE_FACES
  return {
    rolls,
    longestMove,
    toReach: span(0, longestMove).map((squares) =>
      chanceOf((one, other) => one === squares || one + other === squares),
    ),
    toAmbush: span(0, DIE_FACES).map((squares) =>
      chanceOf((one, other) =>
        leave === 'pair'
          ? squares === 0 && isRollOf(leave, one, other)
          : isRollOf(leave, one) && (squares === 0 || other === squares),
      ),
    ),
  }
})
