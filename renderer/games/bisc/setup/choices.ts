import type { Choice } from '#renderer/cabinet.ts'
import { ARENAS, MATCH_LENGTHS, WINNER_RULES, type Options } from '#shared/games/bisc/options.ts'
import { timeLimitName } from '../names.ts'
import { t } from '../texts.ts'

const SIZES = [20, 30, 40, 50, 60, 70, 80, 90, 100]
const SPEEDS = [4, 6, 8, 10, 12, 16]
const TIME_LIMITS = [30, 60, 120, 180, 300, 600]

/** The command line can set a number that the menu does not offer. It then joins the list. */
function numbers(
  offered: readonly number[],
  current: number,
  label: (value: number) => string,
): Choice<Options>['values'] {
  const values = offered.includes(current)
    ? offered
    : [...offered, current].sort((a, b) => (a || Infinity) - (b || Infinity))
  return values.map((value) => ({ value, label: label(value) }))
}

function arenaChoices({ size }: Options): Choice<Options>[] {
  const arenas = ARENAS.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) }))
  return [
    { key: 'arena', label: t('arena'), values: arenas },
    { key: 'size', label: t('size'), values: numbers(SIZES, size, (side) => `${side} × ${side}`) },
  ]
}

function matchChoice(): Choice<Options> {
  const label = (value: number): string => (value === 1 ? t('oneRound') : t('firstTo', { number: value }))
  return {
    key: 'firstTo',
    label: t('match'),
    values: MATCH_LENGTHS.map((value) => ({ value, label: label(value) })),
  }
}

function timeChoice(offered: readonly number[], { timeLimit }: Options): Choice<Options> {
  return { key: 'timeLimit', label: t('timeLimit'), values: numbers(offered, timeLimit, timeLimitName) }
}

function speedChoice({ speed }: Options): Choice<Options> {
  const values = numbers(SPEEDS, speed, (number) => t('cellsASecond', { number }))
  return { key: 'speed', label: t('speed'), values }
}

export function classicChoices(options: Options): Choice<Options>[] {
  const winners = WINNER_RULES.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) }))
  return [
    ...arenaChoices(options),
    { key: 'winner', label: t('winner'), values: winners },
    matchChoice(),
    timeChoice([...TIME_LIMITS, 0], options),
    speedChoice(options),
  ]
}

export function turfChoices(options: Options): Choice<Options>[] {
  return [...arenaChoices(options), matchChoice(), timeChoice(TIME_LIMITS, options), speedChoice(options)]
}
