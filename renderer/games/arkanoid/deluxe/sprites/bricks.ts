// Bricks and portals, painted round the origin in the field's pixels. Each kind has a mark as well as a colour.
import { darken, fillCircle, glowing, lighten, placed, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { circle, fillPath, rounded, strokePath, verticalFade } from '#renderer/stage/shapes.ts'
import { at, range, type Size } from '#shared/engine/basics.ts'
import { BRICK, PORTAL_RADIUS } from '#shared/games/arkanoid/deluxe/field.ts'
import type { Brick, BrickKind } from '#shared/games/arkanoid/deluxe/level.ts'
import { fillGlow, type Hues } from '../../sprites/pieces.ts'

export interface BrickLook extends Pick<Brick, 'kind' | 'colour' | 'hits'> {
  /** In a still picture, the way that a moving brick sets off: -1 is left. With none, it points both ways. */
  heading?: number
}

const STEEL = '#7d879f'
const SILVER = '#c3cde6'
const PEARL = '#dfe8ff'
const MORTAR = 2

export function brickColour({ kind, colour }: BrickLook, hues: Hues): string {
  if (kind === 'plain') return colour === 'white' ? PEARL : hues[colour]
  return { hard: SILVER, unbreakable: STEEL, explosive: hues.orange, gift: hues.yellow, moving: hues.cyan }[
    kind
  ]
}

/** A star with its points on one circle and its notches on another. */
export function star(points: number, outer: number, inner: number): string {
  const corners = range(2 * points).map((index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer]
    return `${Math.sin(angle) * radius} ${-Math.cos(angle) * radius}`
  })
  return `M${corners.join('L')}Z`
}

/** `x` and `y` reach from the middle to the edges. */
type Finish = (pen: Pen, x: number, y: number, colour: string) => void

function fillBody(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const shape = rounded(2 * x, 2 * y, radius)
  fillPath(pen, shape, verticalFade(pen, -y, y, lighten(colour, 0.22), colour, darken(colour, 0.34)))
  pen.clip(shape)
}

const bevelled: Finish = (pen, x, y, colour) => {
  const edge = Math.min(3.5, y / 2)
  fillBody(pen, x, y, 2, colour)
  fillPath(pen, `M${-x} ${y}V${-y}H${x}l${-edge} ${edge}H${edge - x}V${y - edge}Z`, withAlpha('#ffffff', 0.4))
  fillPath(
    pen,
    `M${x} ${-y}V${y}H${-x}l${edge} ${-edge}H${x - edge}V${edge - y}Z`,
    withAlpha('#000000', 0.35),
  )
}

const seaGlass: Finish = (pen, x, y, colour) => {
  fillBody(pen, x, y, 0.65 * y, colour)
  const gloss = verticalFade(pen, -0.4 * y, 0.4 * y, withAlpha('#ffffff', 0.65), withAlpha('#ffffff', 0.08))
  placed(pen, 0, -0.45 * y, 1, () => fillPath(pen, rounded(2 * x - 7, 0.8 * y, 0.4 * y), gloss))
  strokePath(pen, `M${7 - x} ${y - 2}H${x - 7}`, withAlpha(lighten(colour, 0.5), 0.55), 1.2)
}

const ice: Finish = (pen, x, y, colour) => {
  fillBody(pen, x, y, 2.5, colour)
  fillPath(pen, `M${-x} ${y}l${1.4 * y} ${-2 * y}h11l${-1.4 * y} ${2 * y}Z`, withAlpha('#ffffff', 0.3))
  fillPath(pen, `M${15 - x} ${y}l${1.4 * y} ${-2 * y}h3l${-1.4 * y} ${2 * y}Z`, withAlpha('#ffffff', 0.25))
  fillPath(pen, `M${-x} ${-y}H${x}v3q-6 4-12 0t-12 1t-11 0L${-x} ${3 - y}Z`, withAlpha('#ffffff', 0.85))
  strokePath(pen, rounded(2 * x, 2 * y, 2.5), withAlpha(lighten(colour, 0.7), 0.7), 1.6)
}

const neon: Finish = (pen, x, y, colour) => {
  fillBody(pen, x, y, 4, darken(colour, 0.5))
  const tube = rounded(2 * x - 4, 2 * y - 4, 3)
  glowing(pen, colour, 7, () => strokePath(pen, tube, colour, 3.6))
  strokePath(pen, tube, lighten(colour, 0.7), 1.1)
}

const gem: Finish = (pen, x, y, colour) => {
  const [cut, inner] = [0.55 * y, x - y]
  const outline = `M${cut - x} ${-y}H${x - cut}l${cut} ${cut}V${y - cut}l${-cut} ${cut}H${cut - x}l${-cut} ${-cut}V${cut - y}Z`
  pen.clip(new Path2D(outline))
  fillBody(pen, x, y, 0, colour)
  fillPath(pen, `M${-x} ${-y}H${x}L${inner} 0H${-inner}Z`, withAlpha('#ffffff', 0.32))
  fillPath(pen, `M${-x} ${y}H${x}L${inner} 0H${-inner}Z`, withAlpha('#000000', 0.16))
  strokePath(pen, outline, withAlpha(lighten(colour, 0.6), 0.8), 1.6)
}

/** A plain brick is made of its world's stuff. */
const FINISHES = [seaGlass, bevelled, ice, neon, gem]

const SPECIAL: Record<Exclude<BrickKind, 'plain'>, Finish> = {
  hard(pen, x, y, colour) {
    bevelled(pen, x, y, colour)
    fillPath(pen, rounded(x, 0.4 * y, 0.2 * y), darken(colour, 0.45))
    for (const side of [-1, 1]) {
      fillCircle(pen, side * (x - 7.5), 0.6, 2.6, darken(colour, 0.6))
      fillCircle(pen, side * (x - 7.5), -0.2, 2, '#ffffff')
    }
  },
  unbreakable(pen, x, y, colour) {
    fillBody(pen, x, y, 1.5, darken(colour, 0.62))
    const stripes = range(6).map((index) => `M${index * 13 - x - 18} ${y}l${2 * y} ${-2 * y}`)
    strokePath(pen, stripes.join(''), darken(colour, 0.15), 4.5)
    strokePath(pen, rounded(2 * x, 2 * y, 1.5), lighten(colour, 0.25), 3.5)
  },
  explosive(pen, x, y, colour) {
    fillBody(pen, x, y, 3, '#4a0d12')
    fillGlow(pen, 0, 0, x + 4, colour, 1)
    strokePath(pen, rounded(2 * x, 2 * y, 3), '#ff5a36', 3)
    fillPath(pen, star(8, y, 0.45 * y), '#ffe680')
    fillCircle(pen, 0, 0, 0.3 * y, '#ffffff')
  },
  gift(pen, x, y, colour) {
    fillBody(pen, x, y, 4, '#4b2a9c')
    strokePath(pen, rounded(2 * x, 2 * y, 4), colour, 3.5)
    glowing(pen, colour, 8, () => fillPath(pen, star(5, 0.85 * y, 0.38 * y), lighten(colour, 0.45)))
    for (const side of [-1, 1])
      placed(pen, side * 0.62 * x, 0, 1, () => fillPath(pen, star(4, 3.6, 1.1), '#ffffff'))
  },
  moving(pen, x, y, colour) {
    fillBody(pen, x, y, y, darken(colour, 0.3))
    strokePath(pen, rounded(2 * x, 2 * y, y), lighten(colour, 0.55), 3)
  },
}

function chevrons(heading: number | undefined): string {
  if (heading === undefined) return 'M-10-5l-5 5 5 5M-3-5l-5 5 5 5M10-5l5 5-5 5M3-5l5 5-5 5'
  return [-10, -2, 6].map((x) => `M${x * heading}-5l${5 * heading} 5 ${-5 * heading} 5`).join('')
}

export function paintBrick(pen: Pen, look: BrickLook, world: number, hues: Hues, size: Size = BRICK): void {
  const finish = look.kind === 'plain' ? at(FINISHES, world - 1) : SPECIAL[look.kind]
  const [x, y] = [(size.width - MORTAR) / 2, (size.height - MORTAR) / 2]
  pen.save()
  finish(pen, x, y, brickColour(look, hues))
  if (look.kind === 'moving') strokePath(pen, chevrons(look.heading), '#ffffff', 2)
  if (look.kind === 'hard' && look.hits === 1) {
    fillPath(pen, rounded(2 * x, 2 * y, 0), withAlpha('#1a1f38', 0.3))
    strokePath(pen, 'M-5-12 1-4-3 1 4 5 2 12M1-4 11-3 17-8M-3 1-13 4-18 10', '#10132a', 2.2)
  }
  pen.restore()
}

/** It is the same after a third of a turn. */
export function paintPortal(pen: Pen, hues: Hues): void {
  fillGlow(pen, 0, 0, 1.8 * PORTAL_RADIUS, hues.violet, 0.9)
  fillCircle(pen, 0, 0, PORTAL_RADIUS - 2, '#08021c')
  strokePath(pen, circle(PORTAL_RADIUS - 2), lighten(hues.violet, 0.4), 2)
  for (let arm = 0; arm < 3; arm++) {
    pen.rotate((2 * Math.PI) / 3)
    fillPath(pen, 'M0-2C8-6 17 0 14 19C23 2 12-12 0-2Z', hues.cyan)
    fillPath(pen, 'M3 2C8 6 4 14-6 16C9 17 12 4 3 2Z', hues.pink)
  }
}
