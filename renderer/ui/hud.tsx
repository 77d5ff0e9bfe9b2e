import type { ReactNode } from 'react'
import type { Painter } from '#renderer/stage/paint.ts'
import { range } from '#shared/engine/basics.ts'
import { Painting } from './painting.tsx'

const MOST_PICTURES = 5

/** A labelled figure in the panel beside a game. */
export function Stat({
  label,
  children,
  name,
}: {
  label: string
  children: ReactNode
  name?: string
}): ReactNode {
  return (
    <div className="stat" data-stat={name}>
      <span className="stat-label">{label}</span>
      <span className="stat-value">{children}</span>
    </div>
  )
}

/** A count as a row of small square pictures, such as lives. */
export function Tally({ label, count, paint }: { label: string; count: number; paint: Painter }): ReactNode {
  return (
    <Stat label={label}>
      <span className="tally" role="img" aria-label={String(count)}>
        {range(count > MOST_PICTURES ? 1 : Math.max(0, count)).map((index) => (
          <span key={index}>
            <Painting paint={paint} />
          </span>
        ))}
        {count > MOST_PICTURES && `×${count}`}
      </span>
    </Stat>
  )
}

/** A message over the field. `top` is where its middle is, in percent of the field's height. */
export function Banner({
  title,
  top = 50,
  children,
}: {
  title: string
  top?: number
  children?: ReactNode
}): ReactNode {
  return (
    <div className="banner" style={{ top: `${top}%` }} role="status">
      <strong>{title}</strong>
      {children && <span>{children}</span>}
    </div>
  )
}
