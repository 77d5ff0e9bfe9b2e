import { fillCircle, FULL_TURN, glowing, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { fillPolygon, strokeLine, verticalFade } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { FRAME_COUNT, inked, trace, type Point } from './ink.ts'

export const CRYSTAL_COLOUR = '#9df3ff'
export const BEAM_COLOUR = '#bfe6ff'

function star(points: number, outer: number, inner: number): Point[] {
  return range(2 * points).map((index) => {
    const [angle, radius] = [(index / (2 * points)) * FULL_TURN, index % 2 === 0 ? outer : inner]
    return [radius * Math.sin(angle), -radius * Math.cos(angle)]
  })
}

/** A dot. */
export function paintCrystal(pen: Pen): void {
  const outline = star(2, 0.19, 0.135)
  glowing(pen, CRYSTAL_COLOUR, 0.12, () => fillPolygon(pen, outline.flat(), '#45b9dd'))
  fillPolygon(pen, [...outline.slice(2), ...outline.slice(0, 1)].flat(), '#dcfcff')
}

export function paintStar(pen: Pen): void {
  inked(pen, '#ffe98a', () => {
    trace(pen, star(5, 0.34, 0.15))
    pen.closePath()
  })
}

/** A pill. */
export function paintBadge(pen: Pen): void {
  glowing(pen, COLOURS.gold, 0.3, () => fillCircle(pen, 0, 0, 0.36, COLOURS.gold))
  fillCircle(pen, 0, 0, 0.3, '#8a5a00')
  paintStar(pen)
}

/** A pool of light under him, by which the eye finds him at once. */
export function paintHalo(pen: Pen, colour: string): void {
  const light = pen.createRadialGradient(0, 0, 0.2, 0, 0, 1)
  light.addColorStop(0, withAlpha(colour, 0.5))
  light.addColorStop(1, withAlpha(colour, 0))
  fillCircle(pen, 0, 0, 1, light)
}

/** The transporter's shimmer: two cells high, with sparks that rise from frame to frame. */
export function paintBeam(pen: Pen, frame: number, colour = BEAM_COLOUR): void {
  pen.fillStyle = verticalFade(pen, -1.4, 0.6, withAlpha(colour, 0), withAlpha(colour, 0.5))
  pen.beginPath()
  pen.ellipse(0, 0.52, 0.55, 0.18, 0, 0, Math.PI)
  trace(pen, [
    [-0.55, -1.4],
    [0.55, -1.4],
  ])
  pen.fill()
  for (const spark of range(14)) {
    const x = ((spark * 5) % 14) / 14 - 0.46
    const y = 0.55 - 1.7 * ((spark * spark * 0.618 + frame / FRAME_COUNT) % 1)
    strokeLine(pen, [x, y, x, y + 0.22], withAlpha(colour, 0.6), 0.035)
    fillCircle(pen, x, y, 0.04, '#ffffff')
  }
}
