import type { Seat } from '#shared/engine/seat.ts'
import type { Guest, Party } from '#shared/party/protocol.ts'
import { useArcade } from './arcade.ts'

export function currentParty(): Party | null {
  return useArcade.getState().party
}

export function useParty(): Party | null {
  return useArcade((arcade) => arcade.party)
}

/** Returns the function that stops listening. */
export function onPartyChange(listener: (party: Party | null, before: Party | null) => void): () => void {
  return useArcade.subscribe(({ party }, { party: before }) => party !== before && listener(party, before))
}

/** The guest whose seat this is, if they are at the party. */
export function guestIn({ device }: Pick<Seat, 'device'>): Guest | undefined {
  return currentParty()?.guests.find((guest) => guest.device === device)
}
