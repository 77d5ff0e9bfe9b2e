import type { CSSProperties, ReactNode } from 'react'
import type { Colour } from '#shared/games/horsechess/board.ts'
import { EMBLEMS } from '../sprites/marks.ts'
import { t } from '../texts.ts'

/** Sets `--hue` for an element and all in it. */
export function hueStyle(colour: Colour): CSSProperties {
  return { '--hue': `var(--${colour})` } as CSSProperties
}

export function Emblem({ colour }: { colour: Colour }): ReactNode {
  return (
    <svg
      className="horsechess-emblem"
      viewBox="-60 -60 120 120"
      role="img"
      aria-label={t(colour)}
      style={hueStyle(colour)}
    >
      <path d={EMBLEMS[colour]} />
    </svg>
  )
}
