import { defineTexts } from '#renderer/i18n/texts.ts'
import { DIRECTIONS, type SteeringAction } from '#shared/grid/direction.ts'
import { PAD, type Scheme, type SeatInput } from './controls.ts'

const t = defineTexts('steering', {
  en: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
  vi: { up: 'Lên', down: 'Xuống', left: 'Trái', right: 'Phải' },
})

/** Four directions, on the arrows, WASD and a pad. */
export const STEERING: Scheme = {
  id: 'steering',
  controls: {
    UP: { label: () => t('up'), keys: ['ArrowUp', 'KeyW'], buttons: [PAD.dpadUp] },
    LEFT: { label: () => t('left'), keys: ['ArrowLeft', 'KeyA'], buttons: [PAD.dpadLeft] },
    DOWN: { label: () => t('down'), keys: ['ArrowDown', 'KeyS'], buttons: [PAD.dpadDown] },
    RIGHT: { label: () => t('right'), keys: ['ArrowRight', 'KeyD'], buttons: [PAD.dpadRight] },
  },
}

/** The direction pressed last, for as long as it is held. */
export function steer(input: SeatInput): SteeringAction {
  return DIRECTIONS.find((direction) => direction === input.active[0]) ?? 'NONE'
}
