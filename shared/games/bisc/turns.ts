import { OPPOSITE, type Direction, type SteeringAction } from '#shared/grid/direction.ts'
import { TICKS_PER_STEP, type Player } from './state.ts'

const MAX_WAITING_TURNS = 2

/** Just long enough for the second of two quick turns. */
const TURN_LIFE_TICKS = MAX_WAITING_TURNS * TICKS_PER_STEP

function isTurn(from: Direction, to: Direction): boolean {
  return to !== from && to !== OPPOSITE[from]
}

/** Ages the turns that wait, and adds this tick's if it turns from the last of them. */
export function queueTurn(player: Player, action: SteeringAction): void {
  player.turns = player.turns.filter((turn) => --turn.ticksLeft > 0)
  // The turn that this one was to follow has expired.
  if (player.turns[0] && !isTurn(player.heading, player.turns[0].direction)) player.turns = []
  if (action === 'NONE' || player.turns.length === MAX_WAITING_TURNS) return
  if (isTurn(player.turns.at(-1)?.direction ?? player.heading, action))
    player.turns.push({ direction: action, ticksLeft: TURN_LIFE_TICKS })
}

/** Takes the oldest waiting turn, and says whether there was one. */
export function takeTurn(player: Player): boolean {
  const turn = player.turns.shift()
  if (turn) player.heading = turn.direction
  return turn !== undefined
}
