import type { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { t } from './texts.ts'

export function headline(run: Run, seats: readonly Seat[]): string {
  const { status, winner } = run.standing
  if (status === 'GAME_ALIVE') return t('stopped')
  if (run.isSolo) return t(status === 'GAME_PASS' ? 'won' : 'gameOver')
  return winner === null ? t('draw') : t('winner', { name: seats[winner]?.name ?? '' })
}
