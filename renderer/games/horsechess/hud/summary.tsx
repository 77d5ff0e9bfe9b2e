import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { at } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import { topScorers } from '#shared/games/horsechess/scoring.ts'
import type { State } from '#shared/games/horsechess/state.ts'
import { portraits } from '../sprites/pictures.ts'
import { t } from '../texts.ts'
import { CarriedNote, Players } from './players.tsx'

/** The winner, the top scorer, and everybody's place. */
export function Summary({ state, seats }: RunProps<Options, State>): ReactNode {
  const best = topScorers(state.scores)
  const honours = [
    { kind: 'winner', title: t('winner'), holders: state.phase === 'over' ? [state.seat] : [] },
    { kind: 'top-scorer', title: t('topScorer', { count: best.length }), holders: best },
  ].filter(({ holders }) => holders.length > 0)
  return (
    <div className="horsechess-summary">
      {honours.map(({ kind, title, holders }) => (
        <div key={kind} className="card horsechess-honour" data-honour={kind}>
          <span className="horsechess-portrait">
            <Painting paint={portraits(holders.map((seat) => at(state.colours, seat)))} />
          </span>
          <span>{title}</span>
          <strong>{holders.map((seat) => at(seats, seat).name).join(', ')}</strong>
        </div>
      ))}
      <Players state={state} seats={seats} isResult />
      <CarriedNote state={state} />
    </div>
  )
}
