import { useEffect, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { showSetupToGuests } from '#renderer/party/hosting.ts'
import { t as common } from '#renderer/party/texts.ts'
import type { Plan } from '#renderer/play/plan.ts'
import { guestIn, onPartyChange, seatFor, useParty } from '#renderer/state/party.ts'
import { Icon } from '#renderer/ui/icon.tsx'
import { at } from '#shared/engine/basics.ts'
import { seatCounts } from '#shared/engine/game.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { Guest } from '#shared/party/protocol.ts'
import { withGuest } from './seating.ts'
import { chosenFor, storeSeats } from './selection.ts'

/** By guest, the games and sizes of table where they have had their offer of a seat. After it, whoever sets up decides. */
const offers = new Map<string, Set<string>>()

onPartyChange((party) => {
  for (const device of offers.keys())
    if (!party?.guests.some((guest) => guest.device === device)) offers.delete(device)
})

function offerSeat(cabinet: Cabinet, guest: Guest): void {
  const { kind, seats, plan } = chosenFor(cabinet)
  const counts = seatCounts(cabinet.game, plan.options)
  const table = `${cabinet.game.id} ${Math.max(...counts)}`
  const offered = offers.get(guest.device) ?? new Set()
  if (kind === 'daily' || guest.isAway || offered.has(table)) return
  offers.set(guest.device, offered.add(table))
  const seated = withGuest(seats, seatFor(guest), counts)
  if (seated) storeSeats(cabinet, seated)
}

/** A guest who sat elsewhere changes places with whoever was in this seat. */
export function seatGuest(cabinet: Cabinet, index: number, guest: Seat): void {
  const { seats } = chosenFor(cabinet)
  const others = seats.map((seat) => (seat.device === guest.device ? at(seats, index) : seat))
  storeSeats(cabinet, others.with(index, guest))
}

/** Seats the party's guests as they come, and shows them what is being set up. */
export function useGuestSeating(plan: Plan): void {
  const party = useParty()
  useEffect(() => {
    for (const guest of party?.guests ?? []) offerSeat(plan.cabinet, guest)
    showSetupToGuests(plan)
    return () => showSetupToGuests(undefined)
  })
}

export function GuestLabel({ seat }: { seat: Seat }): ReactNode {
  if (!guestIn(seat)?.isAway) return <Icon name="phone" />
  return <span className="fault">{common('away')}</span>
}
