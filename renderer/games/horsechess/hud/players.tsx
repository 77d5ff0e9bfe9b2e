import type { ReactNode } from 'react'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { Icon } from '#renderer/ui/icon.tsx'
import { at, range } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { seatsInOrder } from '#shared/games/horsechess/board.ts'
import { goalOf, horsesInGoal, ranksOf } from '#shared/games/horsechess/scoring.ts'
import type { State } from '#shared/games/horsechess/state.ts'
import { placeName } from '../names.ts'
import { t } from '../texts.ts'
import { Emblem, hueStyle } from './emblem.tsx'

interface Props {
  state: State
  seats: readonly Seat[]
  /** Lists them by their places, and names each. */
  isResult?: boolean
}

/** In the order of play, with the one whose turn it is lit. */
export function Players({ state, seats, isResult }: Props): ReactNode {
  const ranks = ranksOf(state)
  const order = seatsInOrder(state.colours)
  if (isResult) order.sort((first, second) => at(ranks, first) - at(ranks, second))
  return (
    <ul className="horsechess-players" aria-label={t('players')}>
      {order.map((seat) => {
        const colour = at(state.colours, seat)
        const goal = {
          needed: goalOf(state.rules).needed,
          reached: horsesInGoal(state.rules, at(state.places, seat)),
        }
        return (
          <li key={seat} data-seat={seat} aria-current={seat === state.seat} style={hueStyle(colour)}>
            {(isResult || state.finishers.includes(seat)) && (
              <span className="horsechess-place" data-place={at(ranks, seat)}>
                {placeName(at(ranks, seat))}
              </span>
            )}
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

/** Says why the scores did not start from nothing. */
export function CarriedNote({ state }: Pick<Props, 'state'>): ReactNode {
  return state.carried.some((points) => points !== 0) && <p className="horsechess-carried">{t('carried')}</p>
}
