import { darken, lighten, mix } from '#renderer/stage/paint.ts'
import { COLOURS, type Hue } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/bisc/options.ts'

export const ACCENT = '#a978ff'

const SEAT_HUES: readonly Hue[] = ['blue', 'red', 'yellow', 'green']
const TEAM_HUES: readonly Hue[] = ['blue', 'cyan', 'red', 'orange']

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

type Seating = Pick<Options, 'teams'>

export function seatHue({ teams }: Seating, seat: number): Hue {
  return at(teams ? TEAM_HUES : SEAT_HUES, seat)
}

/** Partners have kindred colours, and one pattern. */
export function looksOf(hues: Record<Hue, string>, { teams }: Seating): Look[] {
  return (teams ? TEAM_HUES : SEAT_HUES).map((name, seat) => {
    const hue = hues[name]
    return {
      emblem: at(EMBLEMS, seat),
      pattern: at(PATTERNS, teams ? Math.floor(seat / 2) : seat),
      hue,
      bright: lighten(hue, 0.22),
      core: lighten(hue, 0.75),
      land: mix(hue, COLOURS.field, 0.24),
      motif: mix(hue, COLOURS.field, 0.12),
      lip: darken(hue, 0.58),
    }
  })
}
