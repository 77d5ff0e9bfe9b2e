import { useCallback, type ReactNode } from 'react'
import type { Painter, RunProps } from '#renderer/games/cabinet.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, range } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { roundsWon } from '#shared/games/bisc/outcome.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { paintState } from '../sprites/pictures.ts'
import { PlayerCard } from './player-card.tsx'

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
      <ol className="bisc-players">
        {order.map((seat) => (
          <PlayerCard key={seat} state={state} seats={seats} seat={seat} isFinal />
        ))}
      </ol>
    </div>
  )
}
