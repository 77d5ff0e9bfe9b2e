import type { ReactNode } from 'react'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { Icon } from '#renderer/ui/icon.tsx'
import { at, range } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { seatsInOrder } from '#shared/games/horsechess/board.ts'
import { goalOf } from '#shared/games/horsechess/scoring.ts'
import type { State } from '#shared/games/horsechess/state.ts'
import { t } from '../texts.ts'
import { Emblem, hueStyle } from './emblem.tsx'

/** In the order of play, with the one whose turn it is lit. */
export function Players({ state, seats }: { state: State; seats: readonly Seat[] }): ReactNode {
  return (
    <ul className="horsechess-players" aria-label={t('players')}>
      {seatsInOrder(state.colours).map((seat) => {
        const colour = at(state.colours, seat)
        const goal = goalOf(state.match, at(state.places, seat))
        return (
          <li key={seat} data-seat={seat} aria-current={seat === state.seat} style={hueStyle(colour)}>
            <Emblem colour={colour} />
            <span className="horsechess-name">{at(seats, seat).name}</span>
            {!isPerson(at(seats, seat)) && <Icon name="bot" />}
            <span className="horsechess-goal" role="img" aria-label={t('goal', goal)}>
              {range(goal.needed).map((horse) => (
                <i key={horse} data-reached={horse < goal.reached || undefined} />
              ))}
            </span>
            <strong>{formatNumber(at(state.scores, seat))}</strong>
          </li>
        )
      })}
    </ul>
  )
}
