import { darken, fillCircle, lighten, placed, type Pen } from '#renderer/stage/paint.ts'
import { fillOval, fillPath, strokePath } from '#renderer/stage/shapes.ts'
import type { Colour } from '#shared/games/horsechess/board.ts'
import { INK, IVORY, paintEmblem, paintText, sheen } from './marks.ts'

// Facing right, in hundredths of a square, with the origin on the square's middle.
const BODY =
  'M-27 22C-35 -4 -34 -44 -9 -61L-8 -77L3 -65L11 -74L14 -59C23 -55 27 -47 31 -41L44 -26C48 -19 43 -11 36 -12' +
  'C30 -13 28 -19 22 -20C17 -20 13 -22 10 -26C9 -10 26 0 28 22Z'
const MANE =
  'M-7 -64L-22 -64L-21 -57L-34 -52L-30 -45L-41 -36L-35 -30L-43 -19L-36 -14L-41 -2L-33 2L-35 13L-20 16Z'
const BASE = 'M-29 20H29Q37 21 37 30Q37 39 0 39Q-37 39 -37 30Q-37 21 -29 20Z'
const GLINT = 'M-21 -20C-20 -34 -15 -46 -6 -52'

interface HorseLook {
  colour: Colour
  hue: string
  /** Written on its badge, which is small without one. */
  number?: number
  facesLeft?: boolean
}

export function paintShadow(pen: Pen): void {
  fillOval(pen, 0.03, 0.34, [0.42, 0.14], '#00000055')
}

export function paintHorse(pen: Pen, { colour, hue, number, facesLeft }: HorseLook): void {
  const side = facesLeft ? -1 : 1
  const edge = darken(hue, 0.78)
  placed(pen, 0, 0, 0.01, () => {
    pen.scale(side, 1)
    const [mane, body, base] = [new Path2D(MANE), new Path2D(BODY), new Path2D(BASE)]
    // A pale rim sets it off from its own colour, in the nest and in home.
    for (const part of [mane, body, base]) strokePath(pen, part, IVORY, 9)
    const paint = (part: Path2D, fill: Pen['fillStyle']): void => {
      fillPath(pen, part, fill)
      strokePath(pen, part, edge, 4)
    }
    paint(mane, darken(hue, 0.5))
    paint(body, sheen(pen, 120, lighten(hue, 0.25), darken(hue, 0.25)))
    paint(base, darken(hue, 0.3))
    strokePath(pen, GLINT, '#ffffff88', 4)
    fillCircle(pen, 14, -44, 4.2, INK)
    fillCircle(pen, 15.2, -45.4, 1.4, '#ffffff')
    fillCircle(pen, 38, -22, 2, edge)
  })
  placed(pen, -0.04 * side, 0.07, number ? 1 : 0.42, () => {
    paintEmblem(pen, colour, 0.57, edge)
    paintEmblem(pen, colour, 0.5, IVORY)
    if (number) paintText(pen, number, 0.38, INK)
  })
}
