import { useCallback, type ReactNode } from 'react'
import type { Painter, RunProps } from '#renderer/games/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { placed } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, range } from '#shared/engine/basics.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { matchWinner, roundsWon } from '#shared/games/bisc/outcome.ts'
import { shareOf } from '#shared/games/bisc/ranking.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { paintHead } from './head-art.ts'
import { looksOf, seatHue } from './looks.ts'
import { fateText, formatShare } from './names.ts'
import { t } from './texts.ts'

type Props = Pick<RunProps<Options, State>, 'state' | 'seats'>

/** One player's head, name, land and rounds won, and how they went out. */
export function PlayerCard({
  state,
  seats,
  seat,
  isFinal = false,
}: Props & { seat: number; isFinal?: boolean }): ReactNode {
  const { score, out } = at(state.players, seat)
  const cells = t('cells', { count: score, number: formatNumber(score) })
  const fate = out ? fateText(out, seats) : isFinal && t('stillIn')
  return (
    <li
      className="bisc-player"
      style={{ color: `var(--${seatHue(seat)})` }}
      data-out={out !== null}
      data-winner={matchWinner(state) === seat}
    >
      <Head seat={seat} isOut={out !== null} />
      <span className="bisc-name">{at(seats, seat).name}</span>
      <span className="bisc-share">{formatShare(shareOf(state.options, score))}</span>
      <span className="bisc-cells">{cells}</span>
      {fate && <span className="bisc-fate">{fate}</span>}
      {state.options.firstTo > 1 && <Wins won={roundsWon(state, seat)} needed={state.options.firstTo} />}
    </li>
  )
}

function Head({ seat, isOut }: { seat: number; isOut: boolean }): ReactNode {
  const paint = useCallback<Painter>(
    (pen, { width, height, hues }) =>
      placed(pen, width / 2, height / 2, width / 3.4, () =>
        paintHead(pen, at(looksOf(hues), seat), isOut ? undefined : 'RIGHT'),
      ),
    [seat, isOut],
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

/** Everyone's result, the winner first. */
export function Summary({ state, seats }: Props): ReactNode {
  const scoreOf = (seat: number): number => at(state.players, seat).score
  const order = range(seats.length).sort(
    (first, second) => roundsWon(state, second) - roundsWon(state, first) || scoreOf(second) - scoreOf(first),
  )
  return (
    <ol className="bisc-players bisc-summary">
      {order.map((seat) => (
        <PlayerCard key={seat} state={state} seats={seats} seat={seat} isFinal />
      ))}
    </ol>
  )
}
