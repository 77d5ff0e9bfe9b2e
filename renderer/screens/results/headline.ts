import { cardFor } from '#renderer/cabinet.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { winnersOf } from '#shared/engine/game.ts'
import { withHelp } from '#shared/engine/race.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { t } from './texts.ts'

export function headline(run: Run, seats: readonly Seat[]): string {
  const { status } = run.standing
  if (status === 'GAME_ALIVE') return t('stopped')
  if (run.isSolo)
    return (
      cardFor(cabinetOf(run.game.id), run.mode).results?.headline?.() ??
      t(status === 'GAME_PASS' ? 'won' : 'gameOver')
    )
  const [name, ...partners] = winnersOf(withHelp(run.standing, seats)).map((seat) => seats[seat]?.name ?? '')
  if (name === undefined) return t('draw')
  return partners.length === 0 ? t('winner', { name }) : t('winners', { name, partners: partners.join(', ') })
}

/** Why the seats that a bot played for a while get no rank and no win. Empty if there are none. */
export function describeHelp(seats: readonly Seat[], helpedSeats: readonly number[] = []): string {
  const names = helpedSeats.map((seat) => seats[seat]?.name).join(', ')
  return names && t('helped', { names })
}
