import { placed, withAlpha, type Pen, type Painter } from '#renderer/stage/paint.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'
import { paintSun } from './sprites/board.ts'
import { paintDie } from './sprites/dice.ts'
import { paintHorse } from './sprites/horse.ts'
import { GILT } from './sprites/marks.ts'
import { fillLacquer } from './sprites/pictures.ts'

function tilted(pen: Pen, [x, y]: [number, number], scale: number, angle: number, draw: () => void): void {
  placed(pen, x, y, scale, () => {
    pen.rotate(angle)
    draw()
  })
}

/** One horse leaps at another, under tumbling dice. */
export const poster: Painter = (pen, { width, height, hues }) => {
  fillLacquer(pen, width, height)
  const horse = (colour: Colour, facesLeft = false): void =>
    paintHorse(pen, { colour, hue: hues[colour], facesLeft })
  placed(pen, width / 2, height / 2, Math.min(width / 4, height / 5.4), () => {
    placed(pen, 0, -0.4, 1, () => paintSun(pen, 1.65, withAlpha(GILT, 0.28)))

    placed(pen, -1.2, 2, 1.1, () => horse('blue'))
    placed(pen, 0, 2, 1.1, () => horse('yellow'))
    placed(pen, 1.2, 2, 1.1, () => horse('green', true))
    tilted(pen, [0, 0.05], 2, -0.2, () => horse('red'))
    tilted(pen, [-1.25, -1.75], 0.8, -0.35, () => paintDie(pen, 6))
    tilted(pen, [1.3, -1.95], 0.7, 0.45, () => paintDie(pen, 4))
  })
}
