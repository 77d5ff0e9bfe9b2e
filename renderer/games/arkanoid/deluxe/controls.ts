import { PAD, type Scheme, type SeatInput } from '#renderer/input/controls.ts'
import { keysAction, pointerAction, stickAction, type Action } from '#shared/games/arkanoid/deluxe/actions.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import { t as gameText } from '../texts.ts'
import { t } from './texts.ts'

export const SCHEME: Scheme = {
  id: 'arkanoid-deluxe',
  name: () => `${gameText('title')} ${gameText('deluxe')}`,
  controls: {
    MOVE_LEFT: {
      label: () => gameText('moveLeft'),
      group: 'move',
      keys: ['ArrowLeft', 'KeyA'],
      buttons: [PAD.dpadLeft],
    },
    MOVE_RIGHT: {
      label: () => gameText('moveRight'),
      group: 'move',
      keys: ['ArrowRight', 'KeyD'],
      buttons: [PAD.dpadRight],
    },
    FIRE: { label: () => t('fire'), keys: ['Space', 'KeyW'], buttons: [PAD.bottom, PAD.rightTrigger] },
  },
  click: 'FIRE',
}

export function act({ active, pointer, tilt }: SeatInput): Action {
  const isFiring = active.includes('FIRE')
  const move = active.find((control) => control !== 'FIRE')
  // Squared in part, so that a small lean is a fine one.
  if (tilt && (move || pointer === undefined)) return stickAction((tilt * (1 + Math.abs(tilt))) / 2, isFiring)
  if (move) return keysAction(move === 'MOVE_LEFT' ? -1 : 1, isFiring)
  return pointer === undefined ? keysAction(0, isFiring) : pointerAction(pointer * FIELD.width, isFiring)
}
