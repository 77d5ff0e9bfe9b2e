import {
  FULL_TURN,
  darken,
  fillCircle,
  lighten,
  mix,
  placed,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { circle, fillPath, rounded, strokePath } from '#renderer/stage/shapes.ts'
import { range, type Point } from '#shared/engine/basics.ts'
import {
  ARRIVAL,
  COLOURS,
  HOME_STEPS,
  NEST,
  START,
  TRACK_SQUARES,
  type Colour,
} from '#shared/games/horsechess/board.ts'
import { squarePoint } from '#shared/games/horsechess/track.ts'
import { BOARD_SIZE, HOME_STEP_DEPTH, NEST_SIZE, nestPoint, placePoint, trayPoint } from './layout.ts'
import { GILT, INK, IVORY, paintEmblem, paintText, sheen } from './marks.ts'

const LACQUER = '#2a0c12'
const FRAME_RADIUS = 0.06
const SUN_RAYS = 12

export function paintAt(pen: Pen, { x, y }: Point, draw: () => void): void {
  placed(pen, x, y, 1, draw)
}

/** A square of the track: eggshell, unless it belongs to a colour. */
export function paintSquare(pen: Pen, fill = '#f3e4c0'): void {
  placed(pen, 0, 0.04, 1, () => fillPath(pen, circle(0.44), darken(fill, 0.55)))
  fillPath(pen, circle(0.44), sheen(pen, 1, lighten(fill, 0.35), darken(fill, 0.1)))
}

export function paintHomeStep(pen: Pen, step: number, hue: string, isAcross = false): void {
  const sides: [number, number] = [0.92, HOME_STEP_DEPTH - 0.08]
  if (isAcross) sides.reverse()
  const shape = rounded(...sides, 0.12)
  const fill = darken(hue, 0.66 - 0.05 * step)
  fillPath(pen, shape, sheen(pen, 1, fill, darken(fill, 0.25)))
  strokePath(pen, shape, hue, 0.035)
  paintText(pen, step, 0.46, IVORY)
}

function angleBetween(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x)
}

function paintChevron(pen: Pen, angle: number, stroke: string, size: number): void {
  placed(pen, 0, 0, size, () => {
    pen.rotate(angle)
    strokePath(pen, 'M-0.4 -0.9L0.5 0L-0.4 0.9', stroke, 0.5)
  })
}

function paintFrame(pen: Pen): void {
  const slab = rounded(BOARD_SIZE, BOARD_SIZE, FRAME_RADIUS)
  fillPath(pen, slab, sheen(pen, BOARD_SIZE, '#6b1a1c', '#3a0c10'))
  const inside = rounded(BOARD_SIZE - 0.6, BOARD_SIZE - 0.6, 0.34)
  fillPath(pen, inside, sheen(pen, BOARD_SIZE, LACQUER, '#12060b'))
  strokePath(pen, inside, GILT, 0.045)
  strokePath(pen, rounded(BOARD_SIZE - 0.06, BOARD_SIZE - 0.06, FRAME_RADIUS), withAlpha(GILT, 0.55), 0.04)
}

function paintTrack(pen: Pen): void {
  const points = range(TRACK_SQUARES).map(squarePoint)
  strokePath(pen, `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}Z`, darken(GILT, 0.3), 0.12)
  points.forEach((point, square) => {
    paintAt(pen, point, () => {
      paintSquare(pen)
      paintChevron(pen, angleBetween(point, squarePoint((square + 1) % TRACK_SQUARES)), '#c9ad78', 0.11)
    })
  })
}

/** The star of a bronze drum. */
export function paintSun(pen: Pen, radius: number, fill: string): void {
  pen.beginPath()
  for (const corner of range(2 * SUN_RAYS)) {
    const angle = (corner * FULL_TURN) / (2 * SUN_RAYS)
    const reach = corner % 2 === 0 ? radius : radius * 0.4
    pen.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach)
  }
  pen.fillStyle = fill
  pen.fill()
  strokePath(pen, circle(radius * 1.1), fill, radius * 0.06)
}

export function paintStart(pen: Pen, colour: Colour, hue: string): void {
  paintSquare(pen, hue)
  paintEmblem(pen, colour, 0.42, darken(hue, 0.7))
}

/** It points towards home. */
export function paintArrival(pen: Pen, hue: string, angle: number): void {
  paintSquare(pen, hue)
  fillCircle(pen, 0, 0, 0.32, darken(hue, 0.7))
  paintChevron(pen, angle, IVORY, 0.17)
}

export function paintStall(pen: Pen, colour: Colour, hue: string): void {
  fillPath(pen, circle(0.46), withAlpha(INK, 0.45))
  strokePath(pen, circle(0.46), withAlpha(GILT, 0.7), 0.03)
  paintEmblem(pen, colour, 0.3, withAlpha(hue, 0.6))
}

function paintWayHome(pen: Pen, colour: Colour, hue: string): void {
  const arrival = placePoint(colour, ARRIVAL)
  paintAt(pen, placePoint(colour, START), () => paintStart(pen, colour, hue))
  paintAt(pen, arrival, () => paintArrival(pen, hue, angleBetween(arrival, placePoint(colour, ARRIVAL + 1))))
  for (let step = 1; step <= HOME_STEPS; step++) {
    paintAt(pen, placePoint(colour, ARRIVAL + step), () => paintHomeStep(pen, step, hue, arrival.y === 0))
  }
}

function paintNest(pen: Pen, colour: Colour, hue: string, stalls: number): void {
  const isSeated = stalls > 0
  paintAt(pen, nestPoint(colour), () => {
    const panel = rounded(NEST_SIZE, NEST_SIZE, 0.3)
    fillPath(pen, panel, sheen(pen, NEST_SIZE, darken(hue, 0.12), mix(hue, INK, 0.58)))
    strokePath(pen, panel, isSeated ? GILT : withAlpha(GILT, 0.4), 0.045)
    paintSun(pen, 1.9, isSeated ? '#ffffff14' : withAlpha(GILT, 0.14))
  })
  if (!isSeated) return

  for (const horse of range(stalls)) {
    paintAt(pen, placePoint(colour, NEST, horse, stalls), () => paintStall(pen, colour, hue))
  }
  paintAt(pen, trayPoint(colour), () => fillPath(pen, rounded(4.3, 1.5, 0.24), withAlpha(INK, 0.6)))
}

function paintGloss(pen: Pen): void {
  const half = BOARD_SIZE / 2
  const light = pen.createLinearGradient(-half, -half, half, half * 0.6)
  light.addColorStop(0, '#ffffff1c')
  light.addColorStop(0.38, '#ffffff08')
  light.addColorStop(0.385, '#ffffff00')
  fillPath(pen, rounded(BOARD_SIZE, BOARD_SIZE, FRAME_RADIUS), light)
}

/** The colours that nobody plays are dimmed. */
export function paintBoard(
  pen: Pen,
  hues: Record<Colour, string>,
  seated: readonly Colour[],
  horses: number,
): void {
  paintFrame(pen)
  paintTrack(pen)
  for (const colour of COLOURS) {
    const isSeated = seated.includes(colour)
    const hue = isSeated ? hues[colour] : mix(hues[colour], LACQUER, 0.68)
    paintWayHome(pen, colour, hue)
    paintNest(pen, colour, hue, isSeated ? horses : 0)
  }
  paintSun(pen, 0.42, GILT)
  paintGloss(pen)
}
