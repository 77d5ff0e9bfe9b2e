// The bricks, the ball and the platform, in the field's units.
import {
  darken,
  fillCircle,
  fillRounded,
  glowing,
  lighten,
  mix,
  placed,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { fillPath, strokePath, verticalFade } from '#renderer/stage/shapes.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import { lerp } from '#shared/engine/basics.ts'
import { BALL_SIZE, BRICK, PLATFORM } from '#shared/games/arkanoid/field.ts'
import type { Brick } from '#shared/games/arkanoid/state.ts'

export type Hues = Record<Hue, string>

/** How far a ball's or the platform's glow reaches beyond it. */
export const GLOW = 9

/** Around each brick, so that neighbours stand apart. */
const MORTAR = 0.4
const BEVEL = 1.5

export function fillGlow(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  alpha: number,
): void {
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius)
  glow.addColorStop(0, withAlpha(colour, alpha))
  glow.addColorStop(0.45, withAlpha(colour, alpha * 0.35))
  glow.addColorStop(1, withAlpha(colour, 0))
  fillCircle(pen, x, y, radius, glow)
}

export function brickColour(kind: Brick['kind'], hues: Hues): string {
  return kind === 'hard' ? hues.red : hues.orange
}

function paintArmour(pen: Pen, colour: string): void {
  fillRounded(pen, { x: 7.5, y: 3.7, width: 10, height: 2.6 }, 1.3, darken(colour, 0.45))
  for (const x of [4.4, BRICK.width - 4.4]) {
    fillCircle(pen, x, 5.3, 1.3, darken(colour, 0.5))
    fillCircle(pen, x, 4.9, 1.1, lighten(colour, 0.8))
  }
}

function paintCrack(pen: Pen, colour: string): void {
  const crack = 'M10 1 12.5 3.6 10.8 5.4 14 7 13.2 9 M12.5 3.6 17 4.2 19.5 2.8 M10.8 5.4 6.5 6.4'
  placed(pen, 0.5, 0.4, 1, () => strokePath(pen, crack, lighten(colour, 0.55), 0.7))
  strokePath(pen, crack, darken(colour, 0.75), 0.95)
}

export function paintBrick(pen: Pen, { x, y, kind }: Brick, hues: Hues): void {
  const colour = brickColour(kind, hues)
  const [right, bottom] = [BRICK.width - MORTAR, BRICK.height - MORTAR]
  const inset = MORTAR + BEVEL
  const face = { x: inset, y: inset, width: BRICK.width - 2 * inset, height: BRICK.height - 2 * inset }
  placed(pen, x, y, 1, () => {
    const whole = { x: MORTAR, y: MORTAR, width: right - MORTAR, height: bottom - MORTAR }
    fillRounded(pen, whole, 1.2, darken(colour, 0.42))
    pen.clip()
    const litEdges = `M${MORTAR} ${bottom}V${MORTAR}H${right}l${-BEVEL} ${BEVEL}L${inset} ${bottom - BEVEL}Z`
    fillPath(pen, litEdges, lighten(colour, 0.45))
    fillRounded(pen, face, 0.5, verticalFade(pen, inset, bottom, lighten(colour, 0.1), darken(colour, 0.16)))
    if (kind === 'hard') paintArmour(pen, colour)
    if (kind === 'cracked') paintCrack(pen, colour)
  })
}

export function paintSphere(
  pen: Pen,
  centreX: number,
  centreY: number,
  radius: number,
  colour: string,
): void {
  const shine = pen.createRadialGradient(
    centreX - radius / 3,
    centreY - radius / 3,
    0,
    centreX,
    centreY,
    radius,
  )
  shine.addColorStop(0, '#ffffff')
  shine.addColorStop(0.5, lighten(colour, 0.6))
  shine.addColorStop(1, lighten(colour, 0.12))
  fillCircle(pen, centreX, centreY, radius, shine)
}

export function paintBall(pen: Pen, centreX: number, centreY: number, isFast: boolean, hues: Hues): void {
  fillGlow(pen, centreX, centreY, BALL_SIZE / 2 + GLOW, isFast ? hues.orange : hues.blue, 0.85)
  // A circle as wide as the ball's square would look smaller than it plays.
  paintSphere(pen, centreX, centreY, BALL_SIZE * 0.7, isFast ? hues.yellow : hues.blue)
}

export function paintPlatform(pen: Pen, x: number, y: number, colour: string): void {
  const { width } = PLATFORM
  const height = PLATFORM.height + 1
  placed(pen, x, y, 1, () => {
    fillPath(pen, `M7 ${height - 1}H${width - 7}l-3 3.2H10Z`, darken(colour, 0.62))
    const body = verticalFade(pen, 0, height, lighten(colour, 0.55), colour, darken(colour, 0.35))
    glowing(pen, colour, GLOW * 0.75, () => fillRounded(pen, { x: 0, y: 0, width, height }, 2.6, body))
    strokePath(pen, `M6 0.5V${height - 0.5}M${width - 6} 0.5V${height - 0.5}`, darken(colour, 0.55), 0.8)
    strokePath(pen, `M10 1.7H${width - 10}`, withAlpha('#ffffff', 0.85), 0.9)
  })
}

/** Points up and to the right for `side` 1, up and to the left for -1. */
export function paintArrowhead(pen: Pen, x: number, y: number, side: number, colour: string): void {
  strokePath(pen, `M${x - 3.5 * side} ${y - 2.5}h${6 * side}v6`, colour, 2)
}

type Corner = readonly [x: number, y: number]

const DOTS_PER_LEG = 60

/** For still pictures: a ball at the last of some corners, and its trail through the others. */
export function paintFlight(pen: Pen, corners: readonly Corner[], isFast: boolean, hues: Hues): void {
  const [head, tail] = isFast ? [hues.yellow, hues.red] : [hues.blue, hues.violet]
  corners.forEach(([toX, toY], leg) => {
    const [fromX, fromY] = corners[leg - 1] ?? [toX, toY]
    for (let dot = 0; leg > 0 && dot < DOTS_PER_LEG; dot++) {
      const along = dot / DOTS_PER_LEG
      const fraction = (leg - 1 + along) / (corners.length - 1)
      const colour = withAlpha(mix(tail, head, fraction), 0.1 + 0.3 * fraction)
      fillCircle(pen, lerp(fromX, toX, along), lerp(fromY, toY, along), 0.8 + 1.9 * fraction, colour)
    }
    if (leg === corners.length - 1) paintBall(pen, toX, toY, isFast, hues)
  })
}
