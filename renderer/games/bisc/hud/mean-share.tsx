import type { ReactNode } from 'react'
import { matchWinner } from '#shared/games/bisc/outcome.ts'
import { shareOf, winningScores, winningShare } from '#shared/games/bisc/ranking.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { formatShare } from '../names.ts'
import { t } from '../texts.ts'

/** Explains that a match ranks by the mean share of the rounds won, and not by the last round's. */
export function MeanShare({ state }: { state: State }): ReactNode {
  const winner = matchWinner(state)
  if (winner === null || state.options.firstTo === 1) return null
  const shares = winningScores(state, winner).map((cells) => formatShare(shareOf(state, cells)))
  const share = formatShare(winningShare(state, winner) ?? 0, 2)
  return <p className="hint">{t('meanShare', { share, shares: shares.join(' · ') })}</p>
}
