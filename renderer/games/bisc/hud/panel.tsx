import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import type { Options } from '#shared/games/bisc/options.ts'
import { roundNumber, sideScore, stepsLeft } from '#shared/games/bisc/outcome.ts'
import { seatsIn, type State } from '#shared/games/bisc/state.ts'
import { WARNING_SECONDS } from '#shared/games/bisc/step.ts'
import { isSameSide } from '#shared/games/bisc/teams.ts'
import { isRush } from '#shared/games/bisc/turf.ts'
import { t } from '../texts.ts'
import { hurry } from './hurry.ts'
import { PlayerCard, TeamShares } from './player-card.tsx'

type Props = RunProps<Options, State>

export function Panel(props: Props): ReactNode {
  const { state, options, seats } = props
  const left = stepsLeft(state)
  const seconds = left === undefined ? state.steps / options.speed : Math.ceil(left / options.speed)
  return (
    <div className="bisc-panel" data-rush={isRush(state)}>
      <div className="bisc-clock" data-short={left !== undefined && seconds <= WARNING_SECONDS}>
        <Stat label={t(left === undefined ? 'time' : 'timeLeft')} name="time">
          {formatDuration(seconds)}
        </Stat>
        {options.firstTo > 1 && (
          <Stat label={t('round')} name="round">
            {roundNumber(state)}
          </Stat>
        )}
        <p className="bisc-notice" role="status">
          {noticeOf(props)}
        </p>
      </div>
      <TeamShares state={state} />
      <ol className="bisc-players">
        {seats.map((_, seat) => (
          <PlayerCard key={seat} state={state} seats={seats} seat={seat} />
        ))}
      </ol>
    </div>
  )
}

/** What is at stake just now. */
function noticeOf({ state, options, seats, purpose }: Props): string {
  if (purpose !== 'replay' && hurry(state, seats) > 1) return t('hurrying')
  if (isRush(state)) return t('rushGoal')
  if (state.rules.comesBack) return t('turfGoal')
  const left = seatsIn(state)
  if (state.phase !== 'playing' || left.some((seat) => !isSameSide(options, seat, left[0])))
    return t(options.teams && options.winner === 'survivor' ? 'teamGoal' : `${options.winner}Goal`)
  return t('toBeat', { number: formatNumber(Math.max(...seats.map((_, seat) => sideScore(state, seat)))) })
}
