import type { Painter } from '#renderer/games/cabinet.ts'
import { placed, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'
import { paintSun } from './sprites/board.ts'
import { paintDie } from './sprites/dice.ts'
import { paintHorse, paintShadow } from './sprites/horse.ts'
import { GILT } from './sprites/marks.ts'

export function fillLacquer(pen: Pen, width: number, height: number): void {
  const light = pen.createRadialGradient(
    width / 2,
    height * 0.4,
    0,
    width / 2,
    height / 2,
    Math.max(width, height) * 0.7,
  )
  light.addColorStop(0, '#5c161a')
  light.addColorStop(1, '#14060b')
  pen.fillStyle = light
  pen.fillRect(0, 0, width, height)
}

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

/** Horses side by side. */
export function portraits(colours: readonly Colour[]): Painter {
  return (pen, { width, height, hues }) => {
    const size = Math.min(height / 1.4, width / colours.length)
    colours.forEach((colour, index) => {
      placed(pen, width / 2 + (index - (colours.length - 1) / 2) * size, height * 0.61, size, () => {
        paintShadow(pen)
        paintHorse(pen, { colour, hue: hues[colour] })
      })
    })
  }
}
