import type { CSSProperties, ReactNode } from 'react'
import { formatDuration, formatNumber } from '#renderer/i18n/texts.ts'
import { Banner, Stat } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, range } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import { lead } from '#shared/games/pacman/versus/mode.ts'
import { nextSeat, pacManSeat, type VersusState } from '#shared/games/pacman/versus/state.ts'
import { CATCH_POINTS, ESCAPE_POINTS, TURN_TICKS } from '#shared/games/pacman/versus/step.ts'
import { icon, PAC_MAN_ICON } from '../hud/panel.tsx'
import { WARNING_SECONDS } from '../sounds.ts'
import { paintGhost } from '../sprites/ghost.ts'
import { seatHue } from '../sprites/seats.ts'
import { t } from './texts.ts'
import './style.css'

interface Props {
  state: VersusState
  seats: readonly Seat[]
}

const GHOST_ICONS = GHOST_NAMES.map((name) => icon((pen, hues) => paintGhost(pen, name, hues, 'RIGHT')))

const seatStyle = (seat: number): CSSProperties =>
  ({ '--accent': `var(--${seatHue(seat)})` }) as CSSProperties

/** A player's figure, number, name and way to the target. */
function PlayerCard({
  state,
  seats,
  seat,
  isPacMan,
  note,
}: Props & { seat: number; isPacMan: boolean; note: string }): ReactNode {
  const { scores, target } = state.versus
  const style = { ...seatStyle(seat), '--filled': Math.min(1, at(scores, seat) / target) }
  return (
    <li className="pacman-player" style={style} data-pac-man={isPacMan}>
      <span className="pacman-figure">
        <Painting paint={isPacMan ? PAC_MAN_ICON : at(GHOST_ICONS, seat)} />
      </span>
      <span className="pacman-name">
        <b>{seat + 1}</b> {at(seats, seat).name}
      </span>
      <strong>{formatNumber(at(scores, seat))}</strong>
      <small>{note}</small>
    </li>
  )
}

export function VersusPanel({ state, seats }: Props): ReactNode {
  const { target, turnTicks } = state.versus
  const seconds = Math.ceil((TURN_TICKS - turnTicks) / TICKS_PER_SECOND)
  return (
    <>
      <div className="pacman-goal">
        <Stat label={t('target')}>{formatNumber(target)}</Stat>
        <Stat label={t('turnLeft')} name="time">
          <span className="pacman-clock" data-short={seconds <= WARNING_SECONDS}>
            {formatDuration(seconds)}
          </span>
        </Stat>
      </div>
      <ol className="pacman-players">
        {range(seats.length).map((seat) => {
          const role = seat === pacManSeat(state) ? 'pacMan' : seat === nextSeat(state) ? 'next' : 'ghost'
          return (
            <PlayerCard
              key={seat}
              state={state}
              seats={seats}
              seat={seat}
              isPacMan={role === 'pacMan'}
              note={t(`role.${role}`)}
            />
          )
        })}
      </ol>
    </>
  )
}

/** What to announce between turns, and whose colour it takes. */
function newsOf({ state, seats }: Props): { seat: number; title: string; more?: string } | undefined {
  const { catcher, winner } = state.versus
  const about = (seat: number): { name: string } => ({ name: at(seats, seat).name })
  const [pacMan, next] = [pacManSeat(state), nextSeat(state)]
  if (state.phase === 'playing') return undefined
  if (winner !== null) return { seat: winner, title: t('wins', about(winner)) }
  if (state.phase === 'ready' || state.phase === 'waiting')
    return { seat: pacMan, title: t('isPacMan', about(pacMan)), more: t('othersHunt') }
  const more = t('isNext', about(next))
  if (state.phase === 'cleared')
    return { seat: pacMan, title: `${t('gotAway', about(pacMan))} +${ESCAPE_POINTS}`, more }
  return {
    seat: next,
    title: catcher === null ? t('caughtByGhost') : `${t('caughtBy', about(catcher))} +${CATCH_POINTS}`,
    more,
  }
}

export function VersusBanner(props: Props): ReactNode {
  const news = newsOf(props)
  if (!news) return null
  // Clear of Pac-Man, so that the catch is seen.
  const isHigh = props.state.pacMan.y < 80
  return (
    <div className="pacman-news" style={seatStyle(news.seat)}>
      <Banner title={news.title} top={isHigh ? 80 : 13}>
        {news.more}
      </Banner>
    </div>
  )
}

/** Everyone's result, the winner first. */
export function VersusSummary({ state, seats }: Props): ReactNode {
  const { scores, catches, pacManTicks, winner } = state.versus
  const order = range(seats.length).sort((first, second) => at(scores, second) - at(scores, first))
  const recordOf = (seat: number): string =>
    t('record', {
      catches: at(catches, seat),
      time: formatDuration(at(pacManTicks, seat) / TICKS_PER_SECOND),
    })
  return (
    <>
      <ol className="pacman-players">
        {order.map((seat) => (
          <PlayerCard
            key={seat}
            state={state}
            seats={seats}
            seat={seat}
            isPacMan={seat === winner}
            note={recordOf(seat)}
          />
        ))}
      </ol>
      {winner !== null && isPerson(at(seats, winner)) && (
        <p className="hint">{t('lead', { points: formatNumber(lead(state, winner) ?? 0) })}</p>
      )}
    </>
  )
}
