import type { Choice } from '#renderer/cabinet.ts'
import { range } from '#shared/engine/basics.ts'
import { ENEMY_KINDS, VOYAGE_LENGTH, type Options } from '#shared/games/redshirt/options.ts'
import { shipName } from '../names.ts'
import { t } from '../texts.ts'

function firstShip({ mode }: Options): Choice<Options> {
  const values = range(VOYAGE_LENGTH + 1).map((ship) => ({
    value: ship,
    label: ship === 0 ? t('usualShip') : t('shipNumber', { ship }),
    hint: ship === 0 ? undefined : shipName({ mode, ship }),
  }))
  return { key: 'ship', label: t('firstShip'), values }
}

export function choices(options: Options, isPractice: boolean): Choice<Options>[] {
  return [
    {
      key: 'enemies',
      label: t('enemies'),
      values: ENEMY_KINDS.map((kind) => ({ value: kind, label: t(kind), hint: t(`${kind}Hint`) })),
    },
    ...(isPractice ? [firstShip(options)] : []),
  ]
}
