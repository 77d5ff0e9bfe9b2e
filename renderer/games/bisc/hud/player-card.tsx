import { useCallback, type ReactNode } from 'react'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { placed, type Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, range } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { matchWinners, roundsWon, sideScore } from '#shared/games/bisc/outcome.ts'
import { shareOf } from '#shared/games/bisc/ranking.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { TEAMS } from '#shared/games/bisc/teams.ts'
import { botName, fateText, formatCells, formatShare, teamName } from '../names.ts'
import { paintHead } from '../sprites/head.ts'
import { looksOf, seatHue } from '../sprites/looks.ts'
import { t } from '../texts.ts'

interface Props {
  state: State
  seats: readonly Seat[]
  seat: number
  isFinal?: boolean
}

/** One player's head, name, land and rounds won, and how they went out. */
export function PlayerCard({ state, seats, seat, isFinal = false }: Props): ReactNode {
  const { options } = state
  const { score, out, cuts, outs } = at(state.players, seat)
  const { comesBack } = state.rules
  const isOut = out !== null && !(comesBack && isFinal)
  const cells = out && !comesBack ? t('cellsHeld', { number: formatNumber(score) }) : formatCells(score)
  const { kind, name, bot = '' } = at(seats, seat)
  const record = comesBack ? t('record', { cuts, outs }) : t('stillIn')
  const note = isFinal ? record : kind === 'builtin' && botName(bot)
  return (
    <li
      className="bisc-player"
      style={{ color: `var(--${seatHue(options, seat)})` }}
      data-out={isOut}
      data-winner={matchWinners(state).includes(seat)}
    >
      <Head seat={seat} teams={options.teams} isOut={isOut} />
      <span className="bisc-name">{name}</span>
      <span className="bisc-share">{formatShare(shareOf(state, score))}</span>
      <span className="bisc-cells">{cells}</span>
      <span className="bisc-fate">{isOut ? fateText(out, seats) : note}</span>
      {state.options.firstTo > 1 && <Wins won={roundsWon(state, seat)} needed={state.options.firstTo} />}
    </li>
  )
}

function Head({ seat, teams, isOut }: { seat: number; teams: boolean; isOut: boolean }): ReactNode {
  const paint = useCallback<Painter>(
    (pen, { width, height, hues }) =>
      placed(pen, width / 2, height / 2, width / 3.7, () =>
        paintHead(pen, at(looksOf(hues, { teams }), seat), isOut ? undefined : 'RIGHT'),
      ),
    [seat, teams, isOut],
  )
  return (
    <span className="bisc-head">
      <Painting paint={paint} />
    </span>
  )
}

function Wins({ won, needed }: { won: number; needed: number }): ReactNode {
  return (
    <span className="bisc-wins" role="img" aria-label={t('roundsWon', { number: won })}>
      {range(needed).map((round) => (
        <span key={round} data-won={round < won} />
      ))}
    </span>
  )
}

export function TeamShares({ state }: { state: State }): ReactNode {
  if (!state.options.teams) return null
  return (
    <div className="bisc-teams">
      {TEAMS.map(([seat]) => (
        <p key={seat} style={{ color: `var(--${seatHue(state.options, seat)})` }}>
          {teamName(seat)}
          <span className="bisc-share">{formatShare(shareOf(state, sideScore(state, seat)))}</span>
        </p>
      ))}
    </div>
  )
}
