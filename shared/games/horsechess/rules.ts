import { at, span } from '#shared/engine/basics.ts'
import { DIE_FACES, MAX_HORSES } from './board.ts'

export const MATCHES = ['standard', 'quick', 'family', 'one-die', 'dash'] as const
export type Match = (typeof MATCHES)[number]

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

const STANDARD: Rules = {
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

export const PRESETS: Record<Match, Rules> = {
  standard: STANDARD,
  quick: { ...STANDARD, goal: 'two' },
  family: { ...STANDARD, leave: 'pair', again: 'pair' },
  'one-die': { ...STANDARD, dice: 1, leave: 'one-or-six', again: 'one-or-six' },
  dash: { ...STANDARD, leave: 'one-or-six', horses: 2, headStart: true, exactArrival: false, home: 'open' },
}

/** A preset, and the switches that override it. `doubles` is the older way to say `again: 'doubles'`. */
export type ChosenRules = { match: Match; doubles?: boolean } & Partial<HouseRules>

export function rulesOf(chosen: ChosenRules): Rules {
  const preset = PRESETS[chosen.match]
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
export function changedRules(chosen: ChosenRules): (keyof HouseRules)[] {
  const rules = rulesOf(chosen)
  return HOUSE_RULES.filter((key) => rules[key] !== PRESETS[chosen.match][key])
}

/** Each preset ranks as it is. Standard and Quick also rank, apart, with another roll for doubles. */
export function leaderboardOf(chosen: ChosenRules): string | undefined {
  const { match } = chosen
  const changed = changedRules(chosen)
  if (changed.length === 0) return match
  const hasOnlyDoubles = changed.length === 1 && changed[0] === 'again' && rulesOf(chosen).again === 'doubles'
  return hasOnlyDoubles && (match === 'standard' || match === 'quick') ? `${match}-doubles` : undefined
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

/**
 * What to change for a switch's next value that the dice can meet. The preset's own value is left unsaid,
 * so that it does not override another preset.
 */
export function switched(chosen: ChosenRules, key: keyof HouseRules): Partial<ChosenRules> {
  const setTo = (value: unknown): Partial<ChosenRules> => ({
    ...(key === 'again' && { doubles: false }),
    [key]: value,
  })
  const outcomeOf = (value: unknown): unknown => rulesOf({ ...chosen, ...setTo(value) })[key]
  const values: unknown[] = SWITCH_VALUES[key].filter((value) => outcomeOf(value) === value)
  const next = at(values, (values.indexOf(rulesOf(chosen)[key]) + 1) % values.length)
  return setTo(next === outcomeOf(undefined) ? undefined : next)
}
