import type { SeatInput } from '#renderer/input/controls.ts'
import { steer } from '#renderer/input/steering.ts'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import type { Action, State } from '#shared/games/redshirt/state.ts'
import { nextStop } from '#shared/games/redshirt/walker.ts'
import { DIRECTIONS, OPPOSITE } from '#shared/grid/direction.ts'

/** The direction pressed last. While a wall is in its way, an earlier one that is still held keeps him running. */
export function act(input: SeatInput, { deck, crewman, phase }: State): Action {
  const latest = steer(input)
  if (latest === 'NONE' || input.pressed || phase !== 'running') return latest
  const { map } = layoutOf(deck)
  const stop = nextStop(map, crewman)
  const held = input.active.flatMap((name) => DIRECTIONS.filter((direction) => direction === name))
  return held.find((direction) => direction !== OPPOSITE[latest] && map.canGo(stop, direction)) ?? latest
}
