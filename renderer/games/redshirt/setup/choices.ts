import type { Choice } from '#renderer/games/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { range } from '#shared/engine/basics.ts'
import { WINNING_SCORE } from '#shared/games/redshirt/figures.ts'
import { ENEMY_KINDS, MODES, VOYAGE_LENGTH, type Options } from '#shared/games/redshirt/options.ts'
import { shipName } from '../names.ts'
import { t } from '../texts.ts'

function firstShip({ mode }: Options): Choice {
  const values = range(VOYAGE_LENGTH + 1).map((ship) => ({
    value: ship,
    label: ship === 0 ? t('usualShip') : t('shipNumber', { ship }),
    hint: ship === 0 ? undefined : shipName({ mode, ship }),
  }))
  return { key: 'ship', label: t('firstShip'), values }
}

export function choices(options: Options, isPractice: boolean): Choice[] {
  const score = formatNumber(WINNING_SCORE)
  return [
    {
      key: 'mode',
      label: t('mode'),
      values: MODES.map((mode) => ({ value: mode, label: t(mode), hint: t(`${mode}Hint`, { score }) })),
    },
    {
      key: 'enemies',
      label: t('enemies'),
      values: ENEMY_KINDS.map((kind) => ({ value: kind, label: t(kind), hint: t(`${kind}Hint`) })),
    },
    ...(isPractice ? [firstShip(options)] : []),
  ]
}
