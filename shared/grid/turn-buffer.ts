import type { Direction, SteeringAction } from './direction.ts'

/** A turn that was asked for too early, kept so that it happens at exactly the right spot. Plain data. */
export interface TurnBuffer {
  wanted: Direction | null
  /** Tiles entered since it was last asked for. */
  tilesPassed: number
}

/** How long a turn is kept once its key is up: through the next tile, or through the next junction. */
export const TURN_MEMORIES = ['tile', 'junction'] as const

type TurnMemory = (typeof TURN_MEMORIES)[number]

export function emptyTurnBuffer(): TurnBuffer {
  return { wanted: null, tilesPassed: 0 }
}

/** Call each tick. A held direction is asked for again and again, so it never expires. */
export function askTurn(buffer: TurnBuffer, action: SteeringAction): void {
  if (action === 'NONE') return
  buffer.wanted = action
  buffer.tilesPassed = 0
}

export function clearTurn(buffer: TurnBuffer): void {
  buffer.wanted = null
}

/** Call when the walker goes from a tile to the next. The tile that it was asked in does not count. */
export function ageTurn(buffer: TurnBuffer, memory: TurnMemory, leftJunction: boolean): void {
  if (buffer.wanted === null) return
  if (buffer.tilesPassed > 0 && (memory === 'tile' || leftJunction)) clearTurn(buffer)
  buffer.tilesPassed++
}
