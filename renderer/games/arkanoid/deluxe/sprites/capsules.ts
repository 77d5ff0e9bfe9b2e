// No two capsules share an outline, so none depends on its colour.
import { darken, glowing, lighten, type Pen } from '#renderer/stage/paint.ts'
import { fillPath, strokePath, verticalFade } from '#renderer/stage/shapes.ts'
import { COLOURS, type Hue } from '#renderer/theme/tokens.ts'
import type { CapsuleKind } from '#shared/games/arkanoid/deluxe/state.ts'
import type { Hues } from '../../sprites/pieces.ts'
import { star } from './bricks.ts'

/** With its glow. */
export const CAPSULE_SIDE = 64

export const CAPSULE_LOOKS: Record<CapsuleKind, { hue: Hue; outline: string; mark: string }> = {
  wide: { hue: 'green', outline: 'M-22 0-9-13V-7H9V-13L22 0 9 13V7H-9V13Z', mark: 'M-11 0H11' },
  multiball: {
    hue: 'cyan',
    outline: 'M-8.6-3.6A9.5 9.5 0 1 1 8.6-3.6A9.5 9.5 0 1 1 0 11A9.5 9.5 0 1 1-8.6-3.6Z',
    mark: 'M-2-8a2 2 0 1 0 0-.1M-10.5 6a2 2 0 1 0 0-.1M6.5 6a2 2 0 1 0 0-.1',
  },
  laser: {
    hue: 'yellow',
    outline: 'M-17-14H10V-11H20V-3H10V0H0L-3 16H-15L-12 0H-17Q-21-7-17-14Z',
    mark: 'M-12-7H6',
  },
  catch: {
    hue: 'violet',
    outline: 'M-16-15H-5V0A5 5 0 0 0 5 0V-15H16V0A16 16 0 0 1-16 0Z',
    mark: 'M-13-8H-8M8-8H13',
  },
  slow: {
    hue: 'blue',
    outline: 'M-15-16H15V-11L4 0 15 11V16H-15V11L-4 0-15-11Z',
    mark: 'M-5-10H5L-5 11H5L-5-10',
  },
  pierce: {
    hue: 'orange',
    outline: 'M2-20C4-10 15-6 15 4A15 13 0 0 1-15 4C-15-2-12-6-9-10L-6-4C-5-11-3-16 2-20Z',
    mark: 'M-5 7 0 1 5 7M0 1V12',
  },
  life: {
    hue: 'pink',
    outline: 'M0 16C-26 0-18-16-8-15C-4-15-1-12 0-9C1-12 4-15 8-15C18-16 26 0 0 16Z',
    mark: 'M-5 0H5M0-5V5',
  },
  narrow: { hue: 'red', outline: star(10, 19, 12), mark: 'M-9-5-3 0-9 5M9-5 3 0 9 5' },
}

/** The harmful capsule is the only dark one. */
export function paintCapsule(pen: Pen, kind: CapsuleKind, hues: Hues): void {
  const { hue, outline, mark } = CAPSULE_LOOKS[kind]
  const colour = hues[hue]
  const isBad = kind === 'narrow'
  glowing(pen, colour, 10, () => strokePath(pen, outline, colour, 5))
  strokePath(pen, outline, COLOURS.field, 5)
  const shades = isBad ? ['#2a0a12', '#12040a'] : [lighten(colour, 0.4), colour, darken(colour, 0.2)]
  fillPath(pen, outline, verticalFade(pen, -16, 16, ...shades))
  strokePath(pen, outline, isBad ? colour : '#ffffff', 1.7)
  strokePath(pen, mark, isBad ? '#ffffff' : darken(colour, 0.75), 2.6)
}
