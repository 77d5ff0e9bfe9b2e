import { useCallback, type ReactNode } from 'react'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { placed, type Painter } from '#renderer/stage/paint.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { at, range } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { matchWinner, roundsWon } from '#shared/games/bisc/outcome.ts'
import { shareOf } from '#shared/games/bisc/ranking.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { botName, fateText, formatShare } from '../names.ts'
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
  const { score, out } = at(state.players, seat)
  const cells = t(out ? 'cellsHeld' : 'cells', { count: score, number: formatNumber(score) })
  const { kind, name, bot = '' } = at(seats, seat)
  const note = isFinal ? t('stillIn') : kind === 'builtin' && botName(bot)
  return (
    <li
      className="bisc-player"
      style={{ color: `var(--${seatHue(seat)})` }}
      data-out={out !== null}
      data-winner={matchWinner(state) === seat}
    >
      <Head seat={seat} isOut={out !== null} />
      <span className="bisc-name">{name}</span>
      <span className="bisc-share">{formatShare(shareOf(state.options, score))}</span>
      <span className="bisc-cells">{cells}</span>
      <span className="bisc-fate">{out ? fateText(out, seats) : note}</span>
      {state.options.firstTo > 1 && <Wins won={roundsWon(state, seat)} needed={state.options.firstTo} />}
    </li>
  )
}

function Head({ seat, isOut }: { seat: number; isOut: boolean }): ReactNode {
  const paint = useCallback<Painter>(
    (pen, { width, height, hues }) =>
      placed(pen, width / 2, height / 2, width / 3.7, () =>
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
