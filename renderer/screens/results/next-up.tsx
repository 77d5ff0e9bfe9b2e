import type { ReactNode } from 'react'
import { cardOf } from '#renderer/cabinet.ts'
import { startPlay } from '#renderer/flow/runs.ts'
import { again } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { Button } from '#renderer/ui/button.tsx'
import type { Seat } from '#shared/engine/seat.ts'
import { presentSeats } from '../setup/seating.ts'
import { changeSeat } from '../setup/table.ts'

/** The stronger opponents that a game offers after a win. The setup screen remembers them. */
export function NextUpButton({ play, seats }: { play: Play; seats: readonly Seat[] }): ReactNode {
  const { plan, session } = play
  const { cabinet, options, purpose, marks } = plan
  const next = cardOf(cabinet, options).results?.nextUp?.({
    state: session.run.state,
    options,
    seats,
    purpose,
  })
  if (!next || marks.daily) return null
  const stepUp = async (): Promise<void> => {
    const present = presentSeats(cabinet, options, next.seats)
    if (!(await startPlay(again({ ...plan, seats: present })))) return
    next.seats.forEach(({ kind, bot }, index) => {
      if (kind === 'builtin')
        changeSeat(cabinet, index, (seat) => (seat.kind === kind ? { ...seat, bot } : seat))
    })
  }
  return (
    <Button className="results-next-up" icon="bot" data-action="next-up" onPress={stepUp}>
      {next.label}
    </Button>
  )
}
