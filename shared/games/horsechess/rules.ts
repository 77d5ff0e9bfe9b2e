import { at, span } from '#shared/engine/basics.ts'
import { DIE_FACES, MAX_HORSES } from './board.ts'

/** `pair` is any pair, or a 1 with a 6. It takes both dice; the others take one. */
export const LEAVING_ROLLS = ['six', 'one-or-six', 'pair'] as const
export const REPEATING_ROLLS = ['never', 'doubles', 'pair', 'six', 'one-or-six'] as const

/** The rules that a family can switch. */
export interface HouseRules {
  dice: 1 | 2
  /** What brings a horse out of its nest. */
  leave: (typeof LEAVING_ROLLS)[number]
  /** What earns another roll. */
  again: (typeof REPEATING_ROLLS)[number]
  horses: number
  /** One horse starts on the start square. */
  headStart: boolean
  mustCapture: boolean
  /** Without it, a horse with pips to spare stops on its arrival. */
  exactArrival: boolean
  /** The others play on for second and third place. */
  playOn: boolean
}

export const HOUSE_RULES = [
  'dice',
  'leave',
  'again',
  'horses',
  'headStart',
  'mustCapture',
  'exactArrival',
  'playOn',
] as const satisfies (keyof HouseRules)[]

export interface Rules extends HouseRules {
  /** All horses on the highest steps, or any two in home. */
  goal: 'top' | 'two'
  /** Each step takes its own number, or any die takes a horse to the highest free step. */
  home: 'numbered' | 'open'
}

export const STANDARD: Rules = {
  dice: 2,
  leave: 'six',
  again: 'never',
  horses: MAX_HORSES,
  headStart: false,
  mustCapture: false,
  exactArrival: true,
  playOn: false,
  goal: 'top',
  home: 'numbered',
}

/** The switches that override a mode's rules. `doubles` gives another roll only where nothing else does. */
export type ChosenRules = { doubles?: boolean } & Partial<HouseRules>

export function rulesOf(preset: Rules, chosen: ChosenRules): Rules {
  const rules: Rules = {
    ...preset,
    ...(chosen.doubles && preset.again === 'never' && { again: 'doubles' }),
    ...Object.fromEntries(
      HOUSE_RULES.flatMap((key) => (chosen[key] === undefined ? [] : [[key, chosen[key]]])),
    ),
  }
  // One die makes no pairs, so the nearest rule that it can meet stands in.
  if (rules.dice === 1 && rules.leave === 'pair') rules.leave = 'one-or-six'
  if (rules.dice === 1 && rules.again === 'pair') rules.again = 'one-or-six'
  if (rules.dice === 1 && rules.again === 'doubles') rules.again = 'six'
  return rules
}

/** The switches that make a difference to the preset. */
export function changedRules(preset: Rules, chosen: ChosenRules): (keyof HouseRules)[] {
  const rules = rulesOf(preset, chosen)
  return HOUSE_RULES.filter((key) => rules[key] !== preset[key])
}

/** Whether dice are what a rule asks for. Pass one die alone to ask about that die. */
export function isRollOf(wanted: Rules['again'], first: number, second?: number): boolean {
  const hasOne = first === 1 || second === 1
  const hasSix = first === DIE_FACES || second === DIE_FACES
  switch (wanted) {
    case 'never':
      return false
    case 'six':
      return hasSix
    case 'one-or-six':
      return hasOne || hasSix
    case 'doubles':
      return first === second
    case 'pair':
      return first === second || (hasOne && hasSix)
  }
}

const SWITCH_VALUES: { [Key in keyof HouseRules]: readonly HouseRules[Key][] } = {
  dice: [1, 2],
  leave: LEAVING_ROLLS,
  again: REPEATING_ROLLS,
  horses: span(1, MAX_HORSES).toReversed(),
  headStart: [false, true],
  mustCapture: [false, true],
  exactArrival: [false, true],
  playOn: [false, true],
}

/** The change of options that sets a house rule to its next possible value. The preset's value is not stored. */
export function switched(preset: Rules, chosen: ChosenRules, key: keyof HouseRules): Partial<ChosenRules> {
  const setTo = (value: unknown): Partial<ChosenRules> => ({
    ...(key === 'again' && { doubles: false }),
    [key]: value,
  })
  const outcomeOf = (value: unknown): unknown => rulesOf(preset, { ...chosen, ...setTo(value) })[key]
  const values: unknown[] = SWITCH_VALUES[key].filter((value) => outcomeOf(value) === value)
  const next = at(values, (values.indexOf(rulesOf(preset, chosen)[key]) + 1) % values.length)
  return setTo(next === outcomeOf(undefined) ? undefined : next)
}
