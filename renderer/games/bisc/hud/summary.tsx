import { useCallback, type ReactNode } from 'react'
import type { NextUp, RunProps } from '#renderer/cabinet.ts'
import type { Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, range } from '#shared/engine/basics.ts'
import { rivalry } from '#shared/engine/leaderboards.ts'
import { game } from '#shared/games/bisc/game.ts'
import { nextRung } from '#shared/games/bisc/ladder.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { matchWinner, roundsWon } from '#shared/games/bisc/outcome.ts'
import { shareOf, winningScores, winningShare } from '#shared/games/bisc/ranking.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { botName, formatCells, formatShare } from '../names.ts'
import { paintState } from '../sprites/pictures.ts'
import { t } from '../texts.ts'
import { PlayerCard, TeamShares } from './player-card.tsx'

/** The arena as it ended, and everyone's result with the winner first. */
export function Summary({ state, seats }: RunProps<Options, State>): ReactNode {
  const paint = useCallback<Painter>((pen, box) => paintState(pen, box, state), [state])
  const scoreOf = (seat: number): number => at(state.players, seat).score
  const order = range(seats.length).sort(
    (first, second) => roundsWon(state, second) - roundsWon(state, first) || scoreOf(second) - scoreOf(first),
  )
  return (
    <div className="bisc-summary">
      <span className="bisc-map">
        <Painting paint={paint} />
      </span>
      <TeamShares state={state} />
      <ol className="bisc-players">
        {order.map((seat) => (
          <PlayerCard key={seat} state={state} seats={seats} seat={seat} isFinal />
        ))}
      </ol>
      <MeanShare state={state} />
    </div>
  )
}

export function describeSeat(state: State, seat: number): string {
  const { score } = at(state.players, seat)
  return `${formatShare(shareOf(state, score))} · ${formatCells(score)}`
}

export function nextUp({ state, options, seats }: RunProps<Options, State>): NextUp | undefined {
  const next = nextRung(state, seats)
  const opponent = next && rivalry(game, options, next).opponent
  return next && opponent ? { label: t('nextUp', { level: botName(opponent) }), seats: next } : undefined
}

/** Explains that a match ranks by the mean share of the rounds won, and not by the last round's. */
export function MeanShare({ state }: { state: State }): ReactNode {
  const winner = matchWinner(state)
  if (winner === null || state.options.firstTo === 1) return null
  const shares = winningScores(state, winner).map((cells) => formatShare(shareOf(state, cells)))
  const share = formatShare(winningShare(state, winner) ?? 0, 2)
  return <p className="hint">{t('meanShare', { share, shares: shares.join(' · ') })}</p>
}
