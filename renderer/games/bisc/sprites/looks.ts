import { darken, lighten, mix } from '#renderer/stage/paint.ts'
import { COLOURS, type Hue } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'

export const ACCENT = '#a978ff'

const SEAT_HUES: readonly Hue[] = ['blue', 'red', 'yellow', 'green']

export type Emblem = 'circle' | 'square' | 'diamond' | 'hexagon'
export type Pattern = 'dots' | 'checks' | 'stripes' | 'zigzag'

const EMBLEMS: readonly Emblem[] = ['circle', 'square', 'diamond', 'hexagon']
const PATTERNS: readonly Pattern[] = ['dots', 'checks', 'stripes', 'zigzag']

/** All that tells one seat from another: a colour, the shape of the head, and a pattern on the land. */
export interface Look {
  emblem: Emblem
  pattern: Pattern
  hue: string
  /** For the head and the trail, which must stand out on any land. */
  bright: string
  core: string
  land: string
  motif: string
  lip: string
}

export function seatHue(seat: number): Hue {
  return at(SEAT_HUES, seat)
}

export function looksOf(hues: Record<Hue, string>): Look[] {
  return SEAT_HUES.map((name, seat) => {
    const hue = hues[name]
    return {
      emblem: at(EMBLEMS, seat),
      pattern: at(PATTERNS, seat),
      hue,
      bright: lighten(hue, 0.22),
      core: lighten(hue, 0.75),
      land: mix(hue, COLOURS.field, 0.24),
      motif: mix(hue, COLOURS.field, 0.12),
      lip: darken(hue, 0.58),
    }
  })
}
