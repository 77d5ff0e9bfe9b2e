import { at } from '#shared/engine/basics.ts'
import type { Deck } from '../deck.ts'
import { VOYAGE_LENGTH } from '../options.ts'
import { CLASSIC_DECK } from './classic.ts'
import { VOYAGE_DECKS } from './voyage.ts'

interface Difficulty {
  /** Ticks a cell, for each enemy in chase. */
  paces: readonly number[]
  fleeTicks: number
  /** So many enemies are Tactical, even if the player chose Instinct. */
  tacticians: number
}

/** Classic's ship, then Voyage's. */
const DIFFICULTIES: readonly Difficulty[] = [
  { paces: [10, 11, 12, 13], fleeTicks: 360, tacticians: 0 },
  { paces: [13, 14, 15, 16], fleeTicks: 420, tacticians: 0 },
  { paces: [11, 13, 14, 15], fleeTicks: 340, tacticians: 1 },
  { paces: [11, 12, 13, 15], fleeTicks: 300, tacticians: 2 },
  { paces: [11, 12, 13, 14], fleeTicks: 280, tacticians: 2 },
  { paces: [10, 12, 13, 14], fleeTicks: 260, tacticians: 2 },
  { paces: [10, 11, 12, 14], fleeTicks: 230, tacticians: 3 },
  { paces: [10, 11, 12, 13], fleeTicks: 200, tacticians: 4 },
  { paces: [9, 10, 11, 12], fleeTicks: 180, tacticians: 4 },
]

/** With the kit, from ship 1. It goes on beyond a voyage, or a good player's Deep Space would never end. */
const KIT_DIFFICULTIES: readonly Difficulty[] = [
  { paces: [14, 15, 16, 17], fleeTicks: 440, tacticians: 0 },
  { paces: [14, 15, 16, 17], fleeTicks: 420, tacticians: 1 },
  { paces: [13, 15, 16, 18], fleeTicks: 400, tacticians: 1 },
  { paces: [13, 15, 16, 17], fleeTicks: 380, tacticians: 1 },
  { paces: [13, 15, 16, 17], fleeTicks: 360, tacticians: 1 },
  { paces: [13, 15, 16, 17], fleeTicks: 340, tacticians: 1 },
  { paces: [13, 15, 16, 17], fleeTicks: 330, tacticians: 1 },
  { paces: [13, 13, 14, 16], fleeTicks: 320, tacticians: 2 },
  { paces: [12, 13, 14, 16], fleeTicks: 300, tacticians: 2 },
  { paces: [11, 13, 14, 15], fleeTicks: 280, tacticians: 2 },
  { paces: [11, 12, 13, 14], fleeTicks: 250, tacticians: 3 },
  { paces: [10, 11, 12, 13], fleeTicks: 210, tacticians: 4 },
  { paces: [9, 10, 11, 12], fleeTicks: 180, tacticians: 4 },
]

/** Ship 0 is Classic's. Beyond a table's end, ships are as hard as its last. */
export function difficultyOf({ ship, kit }: { ship: number; kit: object | null }): Difficulty {
  if (kit) return at(KIT_DIFFICULTIES, Math.min(ship, KIT_DIFFICULTIES.length) - 1)
  return at(DIFFICULTIES, Math.min(ship, VOYAGE_LENGTH))
}

export function fixedDeck(ship: number): Deck {
  return ship === 0 ? CLASSIC_DECK : at(VOYAGE_DECKS, Math.min(ship, VOYAGE_LENGTH) - 1)
}
