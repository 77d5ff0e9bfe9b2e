import { PAD, type Scheme, type SeatInput } from '#renderer/input/controls.ts'
import { clamp } from '#shared/engine/basics.ts'
import { PLATFORM, SPEED } from '#shared/games/arkanoid/field.ts'
import { isFreeServeOffered } from '#shared/games/arkanoid/serve.ts'
import type { Action, State } from '#shared/games/arkanoid/state.ts'
import { FRAME } from './sprites/shaft.ts'
import { t } from './texts.ts'

export const SCHEME: Scheme = {
  id: 'arkanoid',
  controls: {
    MOVE_LEFT: { label: () => t('moveLeft'), group: 'move', keys: ['ArrowLeft'], buttons: [PAD.dpadLeft] },
    MOVE_RIGHT: {
      label: () => t('moveRight'),
      group: 'move',
      keys: ['ArrowRight'],
      buttons: [PAD.dpadRight],
    },
    SERVE_TO_LEFT: {
      label: () => t('serveLeft'),
      group: 'serve',
      keys: ['KeyA'],
      buttons: [PAD.leftShoulder, PAD.left],
    },
    SERVE_TO_RIGHT: {
      label: () => t('serveRight'),
      group: 'serve',
      keys: ['KeyD'],
      buttons: [PAD.rightShoulder, PAD.right],
    },
    SERVE: { label: () => t('serveAny'), group: 'serve', keys: ['Space'], buttons: [PAD.bottom] },
  },
}

/** MLGame's keys for serving are another player's for moving, so a race serves with one. */
export const RACE_SCHEME: Scheme = {
  id: 'arkanoid-race',
  name: () => t('raceScheme'),
  controls: {
    MOVE_LEFT: {
      label: () => t('moveLeft'),
      group: 'move',
      keys: ['ArrowLeft', 'KeyA'],
      buttons: [PAD.dpadLeft],
    },
    MOVE_RIGHT: {
      label: () => t('moveRight'),
      group: 'move',
      keys: ['ArrowRight', 'KeyD'],
      buttons: [PAD.dpadRight],
    },
    SERVE: { label: () => t('serveAny'), keys: ['Space', 'KeyW'], buttons: [PAD.bottom] },
  },
  click: 'SERVE',
}

/** The platform goes to a finger or the mouse, as fast as keys would take it. */
function towards(pointer: number | undefined, { platform }: State): Action {
  if (pointer === undefined) return 'NONE'
  const gap = clamp(FRAME.x + pointer * FRAME.width - PLATFORM.width / 2, 0, PLATFORM.maxX) - platform.x
  if (Math.abs(gap) <= SPEED.platform / 2) return 'NONE'
  return gap < 0 ? 'MOVE_LEFT' : 'MOVE_RIGHT'
}

export function act({ pressed, active, pointer }: SeatInput, state: State): Action {
  if (pressed === 'SERVE' && isFreeServeOffered(state)) return 'FREE_SERVE'
  if (state.phase === 'serving') {
    const serve = active.find((control) => control === 'SERVE_TO_LEFT' || control === 'SERVE_TO_RIGHT')
    if (serve) return serve
    // To the side with more room.
    if (pressed === 'SERVE') return state.platform.x > PLATFORM.maxX / 2 ? 'SERVE_TO_LEFT' : 'SERVE_TO_RIGHT'
  }
  return (
    active.find((control) => control === 'MOVE_LEFT' || control === 'MOVE_RIGHT') ?? towards(pointer, state)
  )
}
