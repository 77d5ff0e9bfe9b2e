import type { Choice } from '#renderer/cabinet.ts'
import { range } from '#shared/engine/basics.ts'
import { ENEMY_KINDS, VOYAGE_LENGTH, type Options } from '#shared/games/redshirt/options.ts'
import { shipName } from '../names.ts'
import { t } from '../texts.ts'

function firstShip(values: Choice['values']): Choice<Options> {
  return { key: 'ship', label: t('firstShip'), values }
}

export function anyShip(course: { isGenerated: boolean }): Choice<Options> {
  return firstShip(
    range(VOYAGE_LENGTH + 1).map((ship) => ({
      value: ship,
      label: ship === 0 ? t('usualShip') : t('shipNumber', { ship }),
      hint: ship === 0 ? undefined : shipName({ course, ship }),
    })),
  )
}

/** Nothing until there is a second to choose. */
export function reachedShips(reached: number): Choice<Options>[] {
  const ships = range(Math.min(reached, VOYAGE_LENGTH)).map((index) => index + 1)
  const values = ships.map((ship) => ({
    value: ship === 1 ? 0 : ship,
    label: t('shipNumber', { ship }),
    hint: t(ship === 1 ? 'wholeVoyage' : 'rankedApart', {
      name: shipName({ course: { isGenerated: false }, ship }),
    }),
  }))
  return ships.length > 1 ? [{ ...firstShip(values), isMain: true }] : []
}

export function enemiesChoice(): Choice<Options> {
  return {
    key: 'enemies',
    label: t('enemies'),
    isMain: true,
    values: ENEMY_KINDS.map((kind) => ({ value: kind, label: t(kind), hint: t(`${kind}Hint`) })),
  }
}

export function kitChoice(): Choice<Options> {
  return {
    key: 'kit',
    label: t('kit'),
    values: [
      { value: true, label: t('kitOn'), hint: t('kitOnHint') },
      { value: false, label: t('kitOff'), hint: t('kitOffHint') },
    ],
  }
}
