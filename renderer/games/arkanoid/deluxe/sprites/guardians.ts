// Each part of a guardian is painted round the origin, to fill a circle of `PART_RADIUS`.
import { bothSides, darken, fillCircle, glowing, lighten, placed, type Pen } from '#renderer/stage/paint.ts'
import { circle, fillOval, fillPath, strokePath } from '#renderer/stage/shapes.ts'
import { range } from '#shared/engine/basics.ts'
import type { GuardianKind } from '#shared/games/arkanoid/deluxe/level.ts'
import { fillGlow } from '../../sprites/pieces.ts'
import { star } from './bricks.ts'

export const PART_RADIUS = 50
/** With legs, wings and glow. */
export const PART_SIDE = 240
export const POSE_COUNT = 8

const INK = '#120818'
const RAGE = '#ff3048'

export interface Mood {
  isAngry: boolean
  /** Where its limbs are, from -1 to 1. */
  sway: number
}

interface GuardianLook {
  colour: string
  paintHead(pen: Pen, mood: Mood): void
  /** A claw, a piece of tail, a shard or a moon. It faces up. */
  paintLimb?(pen: Pen): void
}

function shaded(pen: Pen, colour: string): CanvasGradient {
  const shade = pen.createRadialGradient(-14, -22, 2, 0, 0, 62)
  shade.addColorStop(0, lighten(colour, 0.45))
  shade.addColorStop(0.5, colour)
  shade.addColorStop(1, darken(colour, 0.55))
  return shade
}

function fillInked(pen: Pen, shape: Path2D | string, colour: string): void {
  strokePath(pen, shape, INK, 5)
  fillPath(pen, shape, shaded(pen, colour))
}

function strokeInked(pen: Pen, path: string, colour: string, width: number): void {
  strokePath(pen, path, INK, width + 4)
  strokePath(pen, path, colour, width)
}

function paintEye(pen: Pen, x: number, y: number, radius: number, white: string, isAngry: boolean): void {
  placed(pen, x, y, radius / 10, () => {
    fillCircle(pen, 0, 0, 11.5, INK)
    fillCircle(pen, 0, 0, 10, isAngry ? '#ffb0a0' : white)
    fillCircle(pen, -1, 2.5, 5.2, isAngry ? '#a00018' : INK)
    fillCircle(pen, -2.6, 0.4, 1.7, '#ffffff')
    strokePath(pen, isAngry ? 'M-11-2 10-12' : 'M-10-9 10-12', INK, 4.5)
  })
}

const crab: GuardianLook = {
  colour: '#ff6448',
  paintHead(pen, { isAngry, sway }) {
    bothSides(pen, () => {
      for (const leg of range(3)) {
        const lift = (leg % 2 ? 6 : -6) * sway
        strokeInked(
          pen,
          `M36 ${leg * 12 - 20}l${36 - 3 * leg} ${leg * 9 - 26 + lift}l${22 - 4 * leg} 24`,
          '#d8402c',
          7,
        )
      }
      strokeInked(pen, 'M16-30 21-50', '#ff8a68', 7)
    })
    fillInked(
      pen,
      'M-54-4-58-22-44-23-42-38-28-34Q0-48 28-34L42-38 44-23 58-22 54-4Q50 46 0 48Q-50 46-54-4Z',
      this.colour,
    )
    fillPath(pen, 'M-36 22Q0 10 36 22Q24 45 0 45Q-24 45-36 22Z', '#ffd9a8')
    strokePath(pen, 'M-26 30Q0 23 26 30M-16 38Q0 34 16 38', '#d89868', 2)
    fillPath(pen, isAngry ? 'M-20 10Q0-22 20 10Z' : 'M-22-6Q0 20 22-6Q0 2-22-6Z', INK)
    bothSides(pen, () => {
      fillPath(pen, isAngry ? 'M4 10l4-9 4 9Z' : 'M6-3l4 8 4-9Z', '#ffffff')
      fillCircle(pen, 36, -12, 4, '#ffa888')
      fillCircle(pen, 27, -22, 2.6, '#ffa888')
      paintEye(pen, 21, -54, 12, '#ffffff', isAngry)
    })
  },
  paintLimb(pen) {
    fillInked(pen, 'M0 52C-62 46-64-34-14-66C-22-36-16-14 0-4C16-14 24-30 20-56C62-26 58 46 0 52Z', '#b8c4e0')
    strokePath(pen, 'M-30 22Q0 38 30 22', '#5b6488', 5)
  },
}

const wyrm: GuardianLook = {
  colour: '#ff8a2a',
  paintHead(pen, { isAngry, sway }) {
    bothSides(pen, () => {
      fillInked(pen, 'M16-36Q34-52 30-88Q62-56 42-20Z', '#ffe6b0')
      fillInked(pen, `M40-18L${76 + 4 * sway}-26 60-4 ${78 + 4 * sway} 8 40 20Z`, '#d82c1c')
      strokeInked(pen, `M22 38q30 ${8 * sway} 36 22t24 ${10 - 8 * sway}`, '#ffd23f', 2.5)
    })
    fillInked(
      pen,
      'M0-50Q48-48 48-6Q46 14 30 24Q32 58 0 58Q-32 58-30 24Q-46 14-48-6Q-48-48 0-50Z',
      this.colour,
    )
    fillPath(pen, 'M0-48 9-32 0-14-9-32Z', '#ffe680')
    fillPath(pen, 'M-22 36Q0 46 22 36Q18 55 0 55Q-18 55-22 36Z', isAngry ? '#fff0a0' : '#5a0c0c')
    bothSides(pen, () => {
      fillPath(pen, 'M10 39l4 13 6-16Z', '#ffffff')
      fillOval(pen, 9, 27, [3, 4.5], INK)
      paintEye(pen, 22, -6, 13, '#ffe94a', isAngry)
    })
  },
  paintLimb(pen) {
    fillInked(pen, star(8, 70, 44), '#d82c1c')
    fillInked(pen, circle(46), '#ff8a2a')
    strokePath(pen, 'M-28-12q14 18 28 0q14 18 28 0M-14 12q14 18 28 0', '#ffe680', 5)
  },
}

const owl: GuardianLook = {
  colour: '#cfe6ff',
  paintHead(pen, { isAngry, sway }) {
    bothSides(pen, () => {
      placed(pen, 36, -6, 1, () => {
        pen.rotate(0.3 * sway)
        fillInked(pen, 'M0-16Q30-36 58-22L46-12 54-2 38 2 42 16 26 14 24 30 0 24Z', '#6fa8e8')
      })
      strokeInked(pen, 'M16 46v12M16 48l-7 8M16 48l7 8', '#ffc040', 3)
    })
    fillInked(
      pen,
      'M0-42Q18-44 42-64Q44-44 42-32Q54-8 46 18Q34 52 0 52Q-34 52-46 18Q-54-8-42-32Q-44-44-42-64Q-18-44 0-42Z',
      this.colour,
    )
    strokePath(pen, 'M-24 22l6 6 6-6M-6 25l6 6 6-6M12 22l6 6 6-6M-15 36l6 6 6-6M3 36l6 6 6-6', '#5a88c8', 2.5)
    bothSides(pen, () => fillCircle(pen, 20, -12, 22, '#ffffff'))
    bothSides(pen, () => paintEye(pen, 20, -12, 14, '#ffd23f', isAngry))
    fillInked(pen, 'M0-4 7 4 0 18-7 4Z', '#ffa028')
  },
  paintLimb(pen) {
    fillInked(pen, 'M0-66 44-24 44 26 0 62-44 26-44-24Z', '#8fa8cc')
    fillPath(pen, 'M0-66 0 0-44 26-44-24Z', '#ffffff70')
    strokePath(pen, 'M0-62V0L42 25M0 0-42 25', '#ffffff', 3)
  },
}

const spider: GuardianLook = {
  colour: '#ff4fc8',
  paintHead(pen, { isAngry, sway }) {
    const light = isAngry ? RAGE : '#58f0ff'
    bothSides(pen, () => {
      for (const leg of range(4)) {
        const [kneeX, kneeY] = [76 - 3 * leg ** 2, leg * 28 - 56 + (leg % 2 ? 7 : -7) * sway]
        strokeInked(pen, `M28 ${leg * 12 - 18}L${kneeX} ${kneeY}l${26 - 7 * leg} 44`, '#9a80e0', 5)
        glowing(pen, light, 6, () => fillCircle(pen, kneeX, kneeY, 3, light))
      }
      fillInked(pen, 'M8 42Q12 60 4 70Q26 60 22 38Z', '#ffffff')
    })
    fillInked(pen, circle(49), '#5a34b0')
    glowing(pen, this.colour, 9, () =>
      strokePath(pen, 'M0-42 13-28 0-14-13-28ZM-38-18-24-32M38-18 24-32', this.colour, 3.5),
    )
    bothSides(pen, () => {
      paintEye(pen, 15, 14, 12, '#b8fbff', isAngry)
      glowing(pen, light, 6, () => fillCircle(pen, 35, 6, 4.5, light))
      glowing(pen, light, 6, () => fillCircle(pen, 32, 26, 3.2, light))
    })
  },
}

const eye: GuardianLook = {
  colour: '#a978ff',
  paintHead(pen, { isAngry, sway }) {
    const iris = isAngry ? RAGE : '#2fd6d0'
    fillGlow(pen, 0, 0, 105, isAngry ? RAGE : this.colour, 0.8)
    fillPath(pen, star(12, 76 + 5 * sway, 44), '#ff5fd0')
    pen.rotate(Math.PI / 12)
    fillInked(pen, star(12, 66 - 4 * sway, 46), '#6a3cd8')
    pen.rotate(-Math.PI / 12)
    fillInked(pen, circle(48), '#3c2090')
    const lids = `M-44 0Q0 ${isAngry ? -40 : -58} 44 0Q0 58-44 0Z`
    strokePath(pen, lids, '#ffd23f', 6)
    fillPath(pen, lids, '#fff4fa')
    pen.clip(new Path2D(lids))
    placed(pen, 7 * sway, 4, 1, () => {
      fillCircle(pen, 0, 0, 23, darken(iris, 0.5))
      fillPath(pen, star(16, 22, 13), iris)
      fillOval(pen, 0, 0, [isAngry ? 4 : 8, 17], INK)
      fillCircle(pen, -9, -9, 4, '#ffffff')
    })
  },
  paintLimb(pen) {
    fillInked(pen, circle(50), '#8e96b8')
    for (const [x, y, radius] of [
      [-16, -14, 13],
      [20, 8, 10],
      [-6, 26, 7],
    ] as const)
      fillCircle(pen, x, y, radius, '#4a5273')
  },
}

export const GUARDIAN_LOOKS: Record<GuardianKind, GuardianLook> = { crab, wyrm, owl, spider, eye }

/** A dark dart, which looks like neither a ball nor a good capsule. */
export function paintHazard(pen: Pen): void {
  const dart = 'M0 15-11-5-5-3-6-14 0-8 6-14 5-3 11-5Z'
  glowing(pen, RAGE, 10, () => strokePath(pen, dart, RAGE, 4))
  fillPath(pen, dart, '#2a0a12')
  strokePath(pen, 'M0-1V6', '#ffffff', 2)
}
