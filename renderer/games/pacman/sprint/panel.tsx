import './style.css'
import type { CSSProperties, ReactNode } from 'react'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { clamp, span } from '#shared/engine/basics.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { PACE_TICKS, STREAK_DOTS, TOP_PACE, TOP_STREAK } from '#shared/games/pacman/sprint/pace.ts'
import { nextRung } from '#shared/games/pacman/sprint/scene.ts'
import { SPRINT_TICKS, type SprintState } from '#shared/games/pacman/sprint/state.ts'
import { WARNING_SECONDS } from '../sounds.ts'
import { t } from './texts.ts'

/** A whole factor, over a bar that also shows how near the next one is. */
function Factor({ value, top }: { value: number; top: number }): ReactNode {
  return (
    <>
      ×{Math.min(top, Math.floor(value))}
      <span className="pacman-factor">
        {span(1, top).map((step) => (
          <span key={step} style={{ '--filled': clamp(value - step + 1, 0, 1) } as CSSProperties} />
        ))}
      </span>
    </>
  )
}

export function SprintPanel({ state }: { state: SprintState }): ReactNode {
  const { ticks, pace, paceTicks, streak } = state.sprint
  const seconds = Math.ceil((SPRINT_TICKS - ticks) / TICKS_PER_SECOND)
  return (
    <>
      <Stat label={t('timeLeft')} name="time">
        <span className="pacman-clock" data-short={seconds <= WARNING_SECONDS}>
          {formatDuration(seconds)}
        </span>
      </Stat>
      <div className="pacman-factors">
        <Stat label={t('pace')} name="pace">
          <Factor value={pace + paceTicks / PACE_TICKS} top={TOP_PACE} />
        </Stat>
        <Stat label={t('streak')} name="streak">
          <Factor value={1 + streak / STREAK_DOTS} top={TOP_STREAK} />
        </Stat>
      </div>
      <Stat label={t('nextGhost')}>{formatNumber(nextRung(state))}</Stat>
    </>
  )
}
