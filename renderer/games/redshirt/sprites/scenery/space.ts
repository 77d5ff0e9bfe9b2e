import { fillCircle, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { scatter } from './site.ts'

/** Stars and two wisps of nebula, from the origin. Sizes are in cells. */
export function paintSpace(pen: Pen, width: number, height: number, tint: string): void {
  pen.fillStyle = COLOURS.field
  pen.fillRect(0, 0, width, height)
  for (const [x, y] of [
    [0, 0.25 * height],
    [width, 0.7 * height],
  ] as const) {
    const nebula = pen.createRadialGradient(x, y, 0, x, y, 0.6 * width)
    nebula.addColorStop(0, withAlpha(tint, 0.25))
    nebula.addColorStop(1, withAlpha(tint, 0))
    pen.fillStyle = nebula
    pen.fillRect(0, 0, width, height)
  }
  for (const star of range(Math.round(width * height * 0.6))) {
    const brightness = scatter(star, 3) ** 2
    const colour = withAlpha(COLOURS.text, 0.25 + 0.6 * brightness)
    fillCircle(pen, scatter(star, 1) * width, scatter(star, 2) * height, 0.015 + 0.03 * brightness, colour)
  }
}
