import { fillCircle, placed, type Pen } from '#renderer/stage/paint.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { HAIR, SKIN } from './crewman.ts'
import { blob, bothSides, INK, inked } from './ink.ts'
import { paintBadge } from './props.ts'

/** Head and shoulders, two cells square. He is mostly chin. */
export function paintCaptain(pen: Pen): void {
  inked(pen, COLOURS.gold, () => pen.roundRect(-0.8, 0.5, 1.6, 0.7, 0.35))
  bothSides(pen, () => blob(pen, SKIN, [0.42, -0.12], 0.09))
  inked(pen, SKIN, () => pen.roundRect(-0.42, -0.62, 0.84, 1.24, [0.3, 0.3, 0.2, 0.2]))
  inked(pen, HAIR, () => pen.ellipse(0.06, -0.64, 0.52, 0.22, -0.2, 0, 2 * Math.PI))
  bothSides(pen, (side) => {
    fillCircle(pen, 0.17, -0.14, 0.05, INK)
    strokeLine(pen, [0.08, -0.27, 0.28, side > 0 ? -0.36 : -0.26], HAIR, 0.07)
  })
  inked(pen, '#ffffff', () => pen.ellipse(0.02, 0.08, 0.22, 0.13, -0.12, 0, Math.PI))
  strokeLine(pen, [0, 0.44, 0, 0.56], '#c98f62', 0.04)
  placed(pen, 0.5, 0.8, 0.45, () => paintBadge(pen))
}
