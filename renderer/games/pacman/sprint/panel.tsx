import './style.css'
import type { CSSProperties, ReactNode } from 'react'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { clamp, span } from '#shared/engine/basics.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { algorithmOf } from '#shared/games/pacman/mazes.ts'
import { PACE_TICKS, paceRules, TOP_PACE } from '#shared/games/pacman/sprint/pace.ts'
import { nextRung } from '#shared/games/pacman/sprint/scene.ts'
import { SPRINT_TICKS, type SprintState } from '#shared/games/pacman/sprint/state.ts'
import { FruitStat, MazeStat } from '../hud/stats.tsx'
import { WARNING_SECONDS } from '../sounds.ts'
import { t } from './texts.ts'

export function SprintPanel({ state }: { state: SprintState }): ReactNode {
  const { ticks, pace, paceTicks } = state.sprint
  const seconds = Math.ceil((SPRINT_TICKS - ticks) / TICKS_PER_SECOND)
  const filled = (step: number): number => clamp(pace + paceTicks / PACE_TICKS - step + 1, 0, 1)
  return (
    <>
      <Stat label={t('timeLeft')} name="time">
        <span className="pacman-clock" data-short={seconds <= WARNING_SECONDS}>
          {formatDuration(seconds)}
        </span>
      </Stat>
      <Stat label={t('pace')} name="pace">
        ×{pace}
        <span className="pacman-pace">
          {span(1, TOP_PACE).map((step) => (
            <span key={step} style={{ '--filled': filled(step) } as CSSProperties} />
          ))}
        </span>
      </Stat>
      <Stat label={t('nextGhost')}>{formatNumber(nextRung(state))}</Stat>
      <FruitStat fruit={paceRules(pace).fruit} />
      <MazeStat algorithm={algorithmOf(state.options, state.seed, state.level)} />
    </>
  )
}
