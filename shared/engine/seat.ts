import { z } from 'zod'

export const MAX_SEATS = 4

/** Who plays a seat. The rules never see this. */
export const seatSchema = z.object({
  kind: z.enum(['person', 'builtin', 'outside']),
  /** A person's name, or what a bot is called. */
  name: z.string().max(200),
  /** The name of a built-in bot, or the host's id for an outside bot. */
  bot: z.string().max(200).optional(),
  /** The key set, pad or guest's screen that a person took the seat with. With none, any free device plays it. */
  device: z.string().max(300).optional(),
  /** In a race, the colour of the player's face. Guests' pages and replays know no players. */
  colour: z.string().max(20).optional(),
  /** A factor on the score that people are shown, so that a child can race a parent. */
  help: z.number().min(1).max(100).optional(),
})

export type Seat = z.infer<typeof seatSchema>

export function isPerson(seat: Seat): boolean {
  return seat.kind === 'person'
}

const GUEST_PREFIX = 'guest:'

/** The device of a party's guest, whatever they play on. */
export function guestDevice(name: string): string {
  return GUEST_PREFIX + name.toLowerCase()
}

/** A person who plays from another screen. */
export function isGuest(seat: Seat): boolean {
  return isPerson(seat) && seat.device?.startsWith(GUEST_PREFIX) === true
}

/** A person who plays at this screen. */
export function isLocal(seat: Seat): boolean {
  return isPerson(seat) && !isGuest(seat)
}
