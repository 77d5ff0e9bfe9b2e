import { bothSides, darken, fillCircle, lighten, type Pen } from '#renderer/stage/paint.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'
import { COLOURS, type Hue } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { DX, DY, type Direction } from '#shared/grid/direction.ts'
import { blob, INK, inked, limb, swingOf, trace, type Point } from './ink.ts'

export interface AlienLook {
  colour: string
  heading: Direction
  frame: number
  /** It waves a white flag. */
  isFleeing: boolean
  /** It wears an officer's cap. */
  isTactical: boolean
}

/** Drained of their own colour. */
export const FLEEING_COLOUR = '#d3d9e6'

function paintEye(pen: Pen, { heading, isFleeing }: AlienLook, [x, y]: Point, radius: number): void {
  blob(pen, '#ffffff', [x, y], radius)
  const glance = radius * 0.38
  fillCircle(pen, x + DX[heading] * glance, y + DY[heading] * glance, radius * (isFleeing ? 0.22 : 0.52), INK)
}

function paintCrab(pen: Pen, look: AlienLook, swing: number): void {
  const { colour } = look
  bothSides(pen, (side) => {
    const step = 0.07 * swing * side
    limb(pen, darken(colour, 0.25), 0.07, [
      [0.25, 0.2],
      [0.47, 0.25],
      [0.52 + step, 0.48],
    ])
    limb(pen, darken(colour, 0.25), 0.07, [
      [0.12, 0.28],
      [0.27, 0.36],
      [0.28 - step, 0.53],
    ])
    limb(pen, colour, 0.08, [
      [0.3, 0.08],
      [0.46, -0.1],
    ])
    const gape = 0.45 + 0.35 * swing * side
    inked(pen, colour, () => {
      pen.moveTo(0.47, -0.18)
      pen.arc(0.47, -0.22, 0.17, gape - 1.4, 4.88 - gape)
      pen.closePath()
    })
  })
  blob(pen, colour, [0, 0.12], 0.37, 0.25)
  for (const x of [-0.14, 0.14]) paintEye(pen, look, [x, -0.14], 0.125)
  strokeLine(pen, [-0.16, 0.15, -0.08, 0.22, 0, 0.15, 0.08, 0.22, 0.16, 0.15], INK, 0.045)
}

function paintWingedEye(pen: Pen, look: AlienLook, swing: number): void {
  const flap = 0.2 * swing
  bothSides(pen, () => {
    inked(pen, darken(look.colour, 0.15), () => {
      trace(pen, [
        [0.25, -0.15],
        [0.5, -0.42 + flap],
        [0.68, 0.02 + flap],
        [0.52, -0.02 + flap / 2],
        [0.46, 0.18],
        [0.25, 0.15],
      ])
      pen.closePath()
    })
  })
  limb(pen, look.colour, 0.09, [
    [0, 0.3],
    [0.08 * swing, 0.45],
    [-0.12 * swing, 0.56],
  ])
  blob(pen, look.colour, [0, 0], 0.37)
  paintEye(pen, look, [0, 0], 0.22)
}

function paintMaw(pen: Pen, look: AlienLook, swing: number): void {
  const { colour } = look
  bothSides(pen, (side) => {
    blob(pen, darken(colour, 0.25), [0.25, 0.48 - 0.05 * swing * side], 0.17, 0.09)
    limb(pen, colour, 0.07, [
      [0.2, -0.15],
      [0.33, -0.4],
    ])
  })
  inked(pen, colour, () => pen.roundRect(-0.45, -0.25, 0.9, 0.68, [0.34, 0.34, 0.24, 0.24]))
  const gape = look.isFleeing ? 0.12 : 0.28 + 0.07 * swing
  inked(pen, '#4a0d26', () => pen.roundRect(-0.29, -0.02, 0.58, gape, 0.1))
  pen.fillStyle = '#ffffff'
  pen.beginPath()
  trace(
    pen,
    [-3, -2, -1, 0, 1, 2, 3].map((tooth) => [tooth * 0.085, tooth % 2 === 0 ? 0.13 : -0.02]),
  )
  pen.fill()
  for (const x of [-0.34, 0.34]) paintEye(pen, look, [x, -0.43], 0.125)
}

function paintTripod(pen: Pen, look: AlienLook, swing: number): void {
  const { colour } = look
  bothSides(pen, (side) => {
    const lift = 0.08 * swing * side
    limb(pen, darken(colour, 0.2), 0.07, [
      [0.18, 0.05],
      [0.44, 0.22 - lift],
      [0.38, 0.54 - lift],
    ])
  })
  limb(pen, darken(colour, 0.2), 0.07, [
    [0, 0.05],
    [0.08 * swing, 0.32],
    [0, 0.56],
  ])
  blob(pen, lighten(colour, 0.45), [0, -0.2], 0.3, 0.29)
  for (const x of [-0.12, 0.12]) paintEye(pen, look, [x, -0.24], 0.09)
  blob(pen, colour, [0, 0.03], 0.52, 0.14)
  for (const x of [-0.28, 0, 0.28]) fillCircle(pen, x, 0.04, 0.045, x * swing > 0.1 ? INK : '#ffffff')
}

/** In the order of the state's enemies, fastest first. `crown` is where a cap sits. */
export const ALIENS = [
  { hue: 'pink', crown: -0.3, paint: paintCrab },
  { hue: 'violet', crown: -0.31, paint: paintWingedEye },
  { hue: 'green', crown: -0.2, paint: paintMaw },
  { hue: 'cyan', crown: -0.42, paint: paintTripod },
] as const satisfies readonly { hue: Hue; crown: number; paint: unknown }[]

function paintCap(pen: Pen, y: number): void {
  inked(pen, COLOURS.text, () => {
    trace(pen, [
      [-0.17, y],
      [-0.25, y - 0.17],
      [0, y - 0.25],
      [0.25, y - 0.17],
      [0.17, y],
    ])
    pen.closePath()
  })
  strokeLine(pen, [-0.19, y, 0.19, y], '#27306b', 0.08)
  fillCircle(pen, 0, y - 0.12, 0.055, '#e09a00')
}

function paintFlag(pen: Pen, swing: number): void {
  const wave = 0.05 * swing
  inked(pen, '#ffffff', () => {
    trace(pen, [
      [0.3, -0.76],
      [0.72, -0.72 + wave],
      [0.7, -0.44 + wave],
      [0.32, -0.48],
    ])
    pen.closePath()
  })
  limb(pen, '#d9c7a0', 0.04, [
    [0.36, -0.05],
    [0.3, -0.77],
  ])
}

export function paintAlien(pen: Pen, index: number, look: AlienLook): void {
  const { paint, crown } = at(ALIENS, index)
  const swing = swingOf(look.frame)
  paint(pen, look, swing)
  if (look.isTactical) paintCap(pen, crown)
  if (look.isFleeing) paintFlag(pen, swing)
}
