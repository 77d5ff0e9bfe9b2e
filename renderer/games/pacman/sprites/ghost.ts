import {
  darken,
  fillCircle,
  FULL_TURN,
  glowing,
  lighten,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { fillOval, strokeLine } from '#renderer/stage/shapes.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import type { GhostName } from '#shared/games/pacman/state.ts'
import { DX, DY, type Direction } from '#shared/grid/direction.ts'

export const GHOST_HUES: Record<GhostName, Hue> = {
  blinky: 'red',
  pinky: 'pink',
  inky: 'cyan',
  clyde: 'orange',
}

const ORDINARY_COLOUR = '#8d94ad'

const RADIUS = 6.5
const INK = '#141a4d'
const FRIGHT = { body: '#2b3df5', face: '#ffe9d6' }
const WARNING = { body: '#f2f4ff', face: '#e02848' }

/** `ripple` runs from 0 to 1 as a wave travels along the hem. */
function paintSheet(pen: Pen, colour: string, ripple: number): void {
  const cloth = pen.createLinearGradient(0, -RADIUS, 0, RADIUS)
  cloth.addColorStop(0, lighten(colour, 0.3))
  cloth.addColorStop(0.45, colour)
  cloth.addColorStop(1, darken(colour, 0.18))
  pen.fillStyle = cloth
  pen.beginPath()
  pen.arc(0, -0.3, RADIUS, Math.PI, 0)
  for (let x = RADIUS; x >= -RADIUS; x -= 0.25) {
    pen.lineTo(x, 5.5 + 1.2 * Math.cos(FULL_TURN * ((1.5 * x) / RADIUS + ripple)))
  }
  glowing(pen, withAlpha(colour, 0.55), 3, () => pen.fill())
}

export function paintEyes(pen: Pen, direction: Direction): void {
  const [dx, dy] = [DX[direction], DY[direction]]
  for (const x of [-2.6, 2.6]) {
    fillOval(pen, x + dx * 0.7, -1.2 + dy * 0.6, [2, 2.4], '#ffffff')
    fillCircle(pen, x + dx * 1.6, -1.2 + dy * 1.8, 1.15, INK)
  }
}

/** Each ghost can be told without its colour: by a frown, a bow, a quiff or buck teeth. */
const EMBLEMS: Record<GhostName, (pen: Pen, colour: string, dx: number) => void> = {
  blinky(pen, _colour, dx) {
    for (const side of [-1, 1]) strokeLine(pen, [dx + side * 4.4, -4.2, dx + side, -2.9], INK, 1.1)
  },
  pinky(pen) {
    for (const side of [-1, 1]) fillOval(pen, 3.2 + side * 1.8, -6 + side, [1.8, 1.6], '#ffffff')
    fillCircle(pen, 3.2, -6, 1, '#d6247f')
  },
  inky(pen, colour) {
    for (const lean of [-1, 0, 1]) {
      strokeLine(pen, [lean * 0.6, -6.2, lean * 2.2, -8.6 + Math.abs(lean) * 0.6], lighten(colour, 0.3), 1.1)
    }
  },
  clyde(pen, _colour, dx) {
    for (const side of [-1, 1]) strokeLine(pen, [dx + side * 0.7, 2.6, dx + side * 0.7, 3.4], '#ffffff', 1.1)
    strokeLine(pen, [dx - 2.4, 1.9, dx - 1.4, 2.3, dx + 1.4, 2.3, dx + 2.4, 1.9], INK, 0.7)
  },
}

export function paintGhost(
  pen: Pen,
  name: GhostName,
  hues: Record<Hue, string>,
  direction: Direction,
  ripple = 0,
): void {
  const colour = hues[GHOST_HUES[name]]
  paintSheet(pen, colour, ripple)
  paintEyes(pen, direction)
  EMBLEMS[name](pen, colour, DX[direction] * 0.7)
}

/** In Versus, one that no player steers: grey, and with no emblem. */
export function paintOrdinaryGhost(pen: Pen, direction: Direction, ripple = 0): void {
  paintSheet(pen, ORDINARY_COLOUR, ripple)
  paintEyes(pen, direction)
}

export function paintFrightened(pen: Pen, isWarning: boolean, ripple = 0): void {
  const { body, face } = isWarning ? WARNING : FRIGHT
  paintSheet(pen, body, ripple)
  for (const side of [-1, 1]) strokeLine(pen, [side * 3.7, -3.2, side * 1.6, -2, side * 3.7, -0.8], face, 1)
  fillOval(pen, 0, 1.9, [1.3, 1.6], face)
}
