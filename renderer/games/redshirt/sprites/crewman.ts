import { bothSides, darken, fillCircle, placed, type Pen } from '#renderer/stage/paint.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { blob, INK, inked, limb, swingOf, type Point } from './ink.ts'
import { paintBadge } from './props.ts'

const SKIN = '#ffcfa3'
const HAIR = '#8a5226'
const TROUSERS = '#6672a8'

export interface CrewmanLook {
  shirt: string
  /** With his hands up, he is either caught or cheering. */
  pose: Direction | 'panic' | 'cheer'
  /** 0 is also how he stands. */
  frame: number
}

function paintTorso(pen: Pen, shirt: string, halfWidth: number): void {
  inked(pen, shirt, () => pen.roundRect(-halfWidth, -0.17, 2 * halfWidth, 0.45, [0.14, 0.14, 0.05, 0.05]))
}

function paintHead(pen: Pen, hairFrom: number, hairTo: number): void {
  blob(pen, SKIN, [0, -0.38], 0.25, 0.24)
  pen.fillStyle = HAIR
  pen.beginPath()
  pen.arc(0, -0.4, 0.26, hairFrom * Math.PI, hairTo * Math.PI)
  pen.fill()
}

function paintSide(pen: Pen, shirt: string, swing: number): void {
  limb(pen, darken(shirt, 0.3), 0.12, [
    [0, -0.06],
    [0.26 * swing, 0.12],
  ])
  for (const stride of [-swing, swing]) {
    const foot = [0.27 * stride, 0.55 - 0.07 * Math.abs(stride)] as const
    limb(pen, TROUSERS, 0.15, [[0, 0.26], foot, [foot[0] + 0.08, foot[1]]])
  }
  paintTorso(pen, shirt, 0.19)
  limb(pen, shirt, 0.12, [
    [0, -0.06],
    [-0.24 * swing, 0.14],
  ])
  fillCircle(pen, -0.28 * swing, 0.19, 0.07, SKIN)
  paintHead(pen, 0.72, 1.86)
  fillCircle(pen, 0.25, -0.34, 0.05, SKIN)
  fillCircle(pen, 0.13, -0.37, 0.04, INK)
}

function paintFace(pen: Pen, pose: CrewmanLook['pose']): void {
  bothSides(pen, () => {
    if (pose === 'panic') fillCircle(pen, 0.1, -0.39, 0.08, '#ffffff')
    fillCircle(pen, 0.1, -0.38, 0.04, INK)
  })
  if (pose === 'panic') fillCircle(pen, 0, -0.23, 0.06, INK)
  else strokeLine(pen, [-0.07, -0.26, 0, pose === 'cheer' ? -0.22 : -0.27, 0.07, -0.26], INK, 0.03)
}

function paintUpright(pen: Pen, { shirt, pose }: CrewmanLook, swing: number): void {
  const hasHandsUp = pose === 'panic' || pose === 'cheer'
  bothSides(pen, (side) => {
    const lift = swing * side
    const hand: Point = hasHandsUp ? [0.44, -0.36 + 0.08 * lift] : [0.34, 0.16 + 0.1 * lift]
    limb(pen, TROUSERS, 0.16, [
      [0.11, 0.26],
      [0.12, 0.53 - 0.13 * Math.max(0, lift)],
    ])
    limb(pen, shirt, 0.13, [[0.2, -0.07], hand])
    fillCircle(pen, ...hand, 0.075, SKIN)
  })
  paintTorso(pen, shirt, 0.23)
  if (pose === 'UP') return paintHead(pen, 0.72, 2.28)
  fillCircle(pen, 0.11, 0, 0.045, COLOURS.text)
  paintHead(pen, 1.08, 1.92)
  paintFace(pen, pose)
}

export function paintCrewman(pen: Pen, look: CrewmanLook): void {
  const swing = swingOf(look.frame)
  pen.save()
  pen.translate(0, -0.04 * Math.abs(swing))
  if (look.pose === 'LEFT') pen.scale(-1, 1)
  if (look.pose === 'LEFT' || look.pose === 'RIGHT') paintSide(pen, look.shirt, swing)
  else paintUpright(pen, look, swing)
  pen.restore()
}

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
