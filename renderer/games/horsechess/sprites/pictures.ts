import { placed, type Pen, type Painter } from '#renderer/stage/paint.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'
import { paintHorse, paintShadow } from './horse.ts'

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
