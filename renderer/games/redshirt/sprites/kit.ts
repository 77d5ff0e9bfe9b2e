import {
  bothSides,
  darken,
  fillCircle,
  fillRounded,
  FULL_TURN,
  glowing,
  placed,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { strokeLine, verticalFade } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { FRAME_COUNT, INK, inked, limb } from './ink.ts'
import { paintStar } from './props.ts'

export const PHASER_COLOUR = '#ffa14a'
const STEEL = '#c9d2ea'

/** Pointing right. */
export function paintPhaser(pen: Pen): void {
  limb(pen, darken(STEEL, 0.45), 0.2, [
    [-0.16, -0.05],
    [-0.28, 0.3],
  ])
  inked(pen, PHASER_COLOUR, () => pen.roundRect(0.15, -0.21, 0.33, 0.16, 0.08))
  inked(pen, STEEL, () => pen.roundRect(-0.44, -0.29, 0.7, 0.32, [0.16, 0.08, 0.08, 0.12]))
  strokeLine(pen, [-0.24, -0.14, 0.08, -0.14], PHASER_COLOUR, 0.08)
}

/** The phaser's ray, from left to right through the origin. */
export function paintRay(pen: Pen, length: number): void {
  const clear = withAlpha(PHASER_COLOUR, 0)
  pen.fillStyle = verticalFade(pen, -0.25, 0.25, clear, PHASER_COLOUR, '#ffffff', PHASER_COLOUR, clear)
  pen.fillRect(-length / 2, -0.25, length, 0.5)
}

/** Across a passage that runs up and down. Its two leaves meet as `closure` goes from 0 to 1. */
export function paintDoor(pen: Pen, closure: number, lamp: string = COLOURS.gold): void {
  bothSides(pen, () => {
    const leaf = { x: 0.55 * (1 - closure), y: -0.15, width: 0.55 * closure, height: 0.3 }
    glowing(pen, lamp, 0.25, () => fillRounded(pen, leaf, 0.03, lamp))
    for (let x = leaf.x + 0.07; x < 0.45; x += 0.2) strokeLine(pen, [x, 0.11, x + 0.1, -0.11], INK, 0.08)
    inked(pen, STEEL, () => pen.roundRect(0.5, -0.25, 0.2, 0.5, 0.05))
    fillCircle(pen, 0.6, 0, 0.055, darken(lamp, 0.2))
  })
}

/** What a stunned alien sees, circling over its head. */
export function paintDizziness(pen: Pen, frame: number): void {
  for (const star of range(3)) {
    const angle = ((star + frame / FRAME_COUNT) / 3) * FULL_TURN
    placed(pen, 0.42 * Math.cos(angle), -0.55 + 0.13 * Math.sin(angle), 0.5, () => paintStar(pen))
  }
}

/** The tricorder's pings, spreading to the right. */
export function paintPings(pen: Pen): void {
  for (const wave of range(3)) {
    pen.beginPath()
    pen.arc(0, 0, 0.6 + 0.3 * wave, -0.55, 0.55)
    Object.assign(pen, {
      strokeStyle: withAlpha(COLOURS.good, 1 - 0.28 * wave),
      lineWidth: 0.08,
      lineCap: 'round',
    })
    pen.stroke()
  }
}
