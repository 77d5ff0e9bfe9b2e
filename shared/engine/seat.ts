import { z } from 'zod'

export const MAX_SEATS = 4

/** Who plays a seat. The rules never see this. */
export const seatSchema = z.object({
  kind: z.enum(['person', 'builtin', 'outside']),
  /** A person's name, or what a bot is called. */
  name: z.string().max(200),
  /** A key of the game's `bots`, or the host's id for an outside bot. */
  bot: z.string().max(200).optional(),
  /** The key set or pad that a person took the seat with. With none, any free device plays it. */
  device: z.string().max(300).optional(),
})

export type Seat = z.infer<typeof seatSchema>

export function isPerson(seat: Seat): boolean {
  return seat.kind === 'person'
}
