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

export function choices({ mode, size, speed, timeLimit }: Options): Choice<Options>[] {
  const isTurf = mode === 'turf'
  const winner: Choice<Options> = {
    key: 'winner',
    label: t('winner'),
    values: WINNER_RULES.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) })),
    isMinor: true,
  }
  return [
    {
      key: 'arena',
      label: t('arena'),
      values: ARENAS.map((value) => ({ value, label: t(value), hint: t(`${value}Hint`) })),
    },
    { key: 'size', label: t('size'), values: numbers(SIZES, size, (side) => `${side} × ${side}`) },
    ...(isTurf ? [] : [winner]),
    {
      key: 'firstTo',
      label: t('match'),
      values: MATCH_LENGTHS.map((value) => ({
        value,
        label: value === 1 ? t('oneRound') : t('firstTo', { number: value }),
      })),
      isMinor: isTurf,
    },
    {
      key: 'timeLimit',
      label: t('timeLimit'),
      values: numbers(isTurf ? TIME_LIMITS : [...TIME_LIMITS, 0], timeLimit, timeLimitName),
      isMinor: !isTurf,
    },
    {
      key: 'speed',
      label: t('speed'),
      values: numbers(SPEEDS, speed, (number) => t('cellsASecond', { number })),
      isMinor: true,
    },
  ]
}
