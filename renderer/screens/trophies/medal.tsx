import './style.css'
import type { ReactNode } from 'react'
import type { Medal } from '#shared/engine/goals.ts'
import { t } from './texts.ts'

/** Each metal has its own mark, so that colour is never all that tells them apart. */
const MARKS: Record<Medal, string> = {
  bronze: 'M12 12.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4',
  silver: 'M12 10.6l3.6 4.4-3.6 4.4L8.4 15z',
  gold: 'M12 9.6l1.6 3.4 3.7.5-2.7 2.5.7 3.7-3.3-1.8-3.3 1.8.7-3.7-2.7-2.5 3.7-.5z',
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
      <path className="medal-ribbon" d="M5 1h5l2 4 2-4h5l-4 8H9z" />
      <circle cx="12" cy="15" r="7.5" />
      {medal && <path className="medal-mark" d={MARKS[medal]} />}
    </svg>
  )
}
