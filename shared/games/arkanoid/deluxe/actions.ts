import { clamp, span } from '#shared/engine/basics.ts'
import { FIELD } from './field.ts'

/** All that an outside bot may answer, and all that keys can say. */
export const COMMANDS = ['NONE', 'MOVE_LEFT', 'MOVE_RIGHT', 'FIRE', 'FIRE_LEFT', 'FIRE_RIGHT'] as const

/** A stick's tilt has this many steps to each side. */
export const FULL_TILT = 12

/** A pointer names every second pixel, which keeps all actions within the 1,000 that a recording holds. */
const POINTER_STEP = 2

export type Action = (typeof COMMANDS)[number] | `${'' | 'FIRE_'}${'TILT' | 'TO'}_${number}`

/** What an action asks of a platform. */
export interface Intent {
  device: 'keys' | 'stick' | 'pointer'
  /** For keys -1, 0 or 1; for a stick its tilt; for a pointer the x to go to. */
  amount: number
  isFiring: boolean
}

export function keysAction(direction: number, isFiring: boolean): Action {
  if (direction === 0) return isFiring ? 'FIRE' : 'NONE'
  return `${isFiring ? 'FIRE' : 'MOVE'}_${direction < 0 ? 'LEFT' : 'RIGHT'}`
}

/** `tilt` is from -1 to 1. */
export function stickAction(tilt: number, isFiring: boolean): Action {
  return `${isFiring ? 'FIRE_' : ''}TILT_${Math.round(clamp(tilt, -1, 1) * FULL_TILT)}`
}

export function pointerAction(x: number, isFiring: boolean): Action {
  const place = POINTER_STEP * Math.round(clamp(x, 0, FIELD.width) / POINTER_STEP)
  return `${isFiring ? 'FIRE_' : ''}TO_${place}`
}

const INTENTS = new Map<Action, Intent>()
for (const isFiring of [false, true]) {
  for (const amount of span(-1, 1))
    INTENTS.set(keysAction(amount, isFiring), { device: 'keys', amount, isFiring })
  for (const amount of span(-FULL_TILT, FULL_TILT))
    INTENTS.set(stickAction(amount / FULL_TILT, isFiring), { device: 'stick', amount, isFiring })
  for (let amount = 0; amount <= FIELD.width; amount += POINTER_STEP)
    INTENTS.set(pointerAction(amount, isFiring), { device: 'pointer', amount, isFiring })
}

export const ACTIONS = [...INTENTS.keys()]

const REST: Intent = { device: 'keys', amount: 0, isFiring: false }

export function intentOf(action: Action = 'NONE'): Intent {
  return INTENTS.get(action) ?? REST
}
