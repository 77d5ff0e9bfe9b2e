import type { Choice } from '#renderer/cabinet.ts'
import { preferenceOf } from '#renderer/state/settings.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { t } from './texts.ts'

/** How fast the animations play, against the normal speed. */
const RATES = { normal: 1, fast: 2.5, relaxed: 0.65 }
const SPEEDS = ['normal', 'fast', 'relaxed'] as const

type Automation = 'autoRoll' | 'autoMove'

function speedChoice(): Choice {
  return {
    key: 'speed',
    label: t('speed'),
    values: SPEEDS.map((speed) => ({ value: speed, label: t(speed) })),
  }
}

function automationChoice(key: Automation): Choice {
  const values = [
    { value: false, label: t('byHand') },
    { value: true, label: t('automatic'), hint: t(`${key}Hint`) },
  ]
  // The first value is the default: forced moves are automatic, and rolling is not.
  if (key === 'autoMove') values.reverse()
  return { key, label: t(key), values }
}

export function preferences(): Choice[] {
  return [speedChoice(), automationChoice('autoRoll'), automationChoice('autoMove')]
}

export function animationRate(): number {
  const preferred = preferenceOf(game.id, speedChoice())
  return RATES[SPEEDS.find((speed) => speed === preferred) ?? 'normal']
}

export function isAutomatic(key: Automation): boolean {
  return preferenceOf(game.id, automationChoice(key)) === true
}
