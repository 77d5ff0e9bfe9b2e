import type { Recording } from '#shared/engine/recording.ts'
import { REPLAY_EXTENSION } from '#shared/engine/replay-file.ts'
import { isPerson } from '#shared/engine/seat.ts'

const MAX_NAME_LETTERS = 20

/** The game, its player if one person played, and the seed. Only what every system allows is kept of the name. */
export function replayFileName({ game, seats, seed }: Recording): string {
  const people = seats.filter(isPerson)
  const name = people.length === 1 ? (people[0]?.name ?? '') : ''
  const shortened = Array.from(name.normalize()).slice(0, MAX_NAME_LETTERS).join('')
  const words = shortened.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  return [game, ...words, seed].join('-') + REPLAY_EXTENSION
}
