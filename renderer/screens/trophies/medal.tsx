import './style.css'
import type { ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { describeMark } from '#renderer/play/describe.ts'
import type { MedalLine } from '#shared/data/trophies.ts'
import type { Medal } from '#shared/engine/goals.ts'
import { t } from './texts.ts'

/** A shield with more stripes for a higher goal. A disc on a ribbon would pass for a place in a race. */
const STRIPES: Record<Medal, string> = {
  bronze: 'M8 10l4 3 4-3',
  silver: 'M8 8l4 3 4-3M8 12l4 3 4-3',
  gold: 'M8 6l4 3 4-3M8 10l4 3 4-3M8 14l4 3 4-3',
}

/** With no medal, the place for one. */
export function MedalIcon({
  medal,
  isHeld = true,
}: {
  medal: Medal | undefined
  isHeld?: boolean
}): ReactNode {
  return (
    <svg
      className={`medal ${medal && isHeld ? 'held' : ''}`}
      style={{ color: `var(--${medal ?? 'muted'})` }}
      viewBox="3 0 18 24"
      role="img"
      aria-label={t(medal ?? 'none')}
    >
      <path d="M4.5 3h15v10c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9z" />
      {medal && <path className="medal-mark" d={STRIPES[medal]} />}
    </svg>
  )
}

/** A medal's mark in words, with its term or the wins so far beneath. */
export function MarkText({
  cabinet,
  id,
  line,
}: {
  cabinet: Cabinet
  id: string
  line: MedalLine
}): ReactNode {
  const { mark, figure, isHeld } = line
  const { task, term } = describeMark(cabinet, id, mark)
  const note = term ?? ('wins' in mark && figure > 0 && !isHeld && t('soFar', { wins: figure }))
  return (
    <span className="mark-text">
      {task}
      {note && <small>{note}</small>}
    </span>
  )
}
