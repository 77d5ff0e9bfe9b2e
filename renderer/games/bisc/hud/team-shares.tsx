import type { ReactNode } from 'react'
import { sideScore } from '#shared/games/bisc/outcome.ts'
import { shareOf } from '#shared/games/bisc/ranking.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { TEAMS } from '#shared/games/bisc/teams.ts'
import { formatShare, teamName } from '../names.ts'
import { seatHue } from '../sprites/looks.ts'

export function TeamShares({ state }: { state: State }): ReactNode {
  if (!state.options.teams) return null
  return (
    <div className="bisc-teams">
      {TEAMS.map(([seat]) => (
        <p key={seat} style={{ color: `var(--${seatHue(state.options, seat)})` }}>
          {teamName(seat)}
          <span className="bisc-share">{formatShare(shareOf(state, sideScore(state, seat)))}</span>
        </p>
      ))}
    </div>
  )
}
