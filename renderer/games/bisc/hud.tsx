import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/games/cabinet.ts'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { Banner, Stat } from '#renderer/ui/hud.tsx'
import { at } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { roundNumber, stepsLeft } from '#shared/games/bisc/outcome.ts'
import { seatsIn, type State } from '#shared/games/bisc/state.ts'
import { WARNING_SECONDS } from '#shared/games/bisc/step.ts'
import { hurry } from './hurry.ts'
import { PlayerCard } from './standings.tsx'
import { t } from './texts.ts'
import './style.css'

type Props = RunProps<Options, State>

export function Panel({ state, options, seats }: Props): ReactNode {
  const left = stepsLeft(state)
  const seconds = left === undefined ? state.steps / options.speed : Math.ceil(left / options.speed)
  return (
    <div className="bisc-panel">
      <div className="bisc-clock" data-short={left !== undefined && seconds <= WARNING_SECONDS}>
        <Stat label={t(left === undefined ? 'time' : 'timeLeft')} name="time">
          {formatDuration(seconds)}
        </Stat>
        {options.firstTo > 1 && (
          <Stat label={t('round')} name="round">
            {roundNumber(state)}
          </Stat>
        )}
      </div>
      <ol className="bisc-players">
        {seats.map((_, seat) => (
          <PlayerCard key={seat} state={state} seats={seats} seat={seat} />
        ))}
      </ol>
    </div>
  )
}

export function Overlay({ state, seats, purpose }: Props): ReactNode {
  if (state.phase === 'countdown' || purpose === 'demo') return null
  if (state.phase !== 'playing')
    return <Banner title={verdictOf(state, seats)}>{stepsLeft(state) === 0 && t('timeUp')}</Banner>
  const notice = noticeOf(state, purpose !== 'replay' && hurry(state, seats) > 1)
  return (
    notice && (
      <p className="bisc-notice" role="status">
        {notice}
      </p>
    )
  )
}

function verdictOf(state: State, seats: Props['seats']): string {
  const winner = state.results.at(-1)?.winner ?? null
  const values = { number: roundNumber(state), name: winner === null ? '' : at(seats, winner).name }
  if (state.phase === 'over') return t(winner === null ? 'matchDrawn' : 'matchWon', values)
  return t(winner === null ? 'roundDrawn' : 'roundWon', values)
}

function noticeOf(state: State, isHurrying: boolean): string | undefined {
  if (isHurrying) return t('hurrying')
  if (seatsIn(state).length > 1) return undefined
  return t('toBeat', { number: formatNumber(Math.max(...state.players.map((player) => player.score))) })
}
