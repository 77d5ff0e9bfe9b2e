import { fillCircle, placed, type Pen } from '#renderer/stage/paint.ts'
import { circle, fillPath, rounded, strokePath } from '#renderer/stage/shapes.ts'
import { GILT, INK, IVORY, paintText, sheen } from './marks.ts'

/** By face, which cells of a grid of three by three have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
const PIP_SPACING = 0.25
const RED_FACES = [1, 4]

/** One square across. A die that has not been rolled is blank. */
export function paintDie(pen: Pen, face: number): void {
  const shape = rounded(0.94, 0.94, 0.2)
  placed(pen, 0, 0.03, 1, () => fillPath(pen, shape, '#a8946c'))
  placed(pen, 0, -0.03, 1, () => {
    fillPath(pen, shape, sheen(pen, 1, '#ffffff', '#eadcba'))
    const ink = RED_FACES.includes(face) ? '#d0202f' : INK
    for (const cell of PIPS[face] ?? []) {
      const [x, y] = [(cell % 3) - 1, Math.floor(cell / 3) - 1]
      fillCircle(pen, x * PIP_SPACING, y * PIP_SPACING, face === 1 ? 0.16 : 0.095, ink)
    }
  })
}

/** The sum of the dice, as a coin. */
export function paintSum(pen: Pen, sum: number): void {
  fillPath(pen, circle(0.49), sheen(pen, 1, '#ffe9a3', GILT))
  strokePath(pen, circle(0.41), IVORY, 0.03)
  if (sum > 0) paintText(pen, sum, sum < 10 ? 0.56 : 0.45, INK)
}
