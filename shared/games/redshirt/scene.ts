import { cachedByRows } from '#shared/grid/board-cache.ts'
import { layoutOf } from './deck.ts'
import type { Kit, State } from './state.ts'
import { tricorderReading } from './tricorder.ts'
import { nextStop, type Walker } from './walker.ts'

const wallsOf = cachedByRows((deck) => deck.map((row) => row.replaceAll(/[^X]/g, 'o')))

function kitScene(state: State, { charges, reloadTicks, door, doorTicks, doorWaitTicks }: Kit): object {
  const { map } = layoutOf(state.deck)
  return {
    charges,
    reload_ticks: reloadTicks,
    door: door && [door.tile, map.neighbour(door.tile, door.side)].map((cell) => map.pointOf(cell)),
    door_ticks: doorTicks,
    door_wait_ticks: doorWaitTicks,
    tricorder: tricorderReading(state),
  }
}

/** What an outside bot sees. */
export function scene(state: State): object {
  const { map, bridge } = layoutOf(state.deck)
  const points = (cells: readonly number[]): number[][] => cells.map((cell) => map.pointOf(cell))
  const walk = (walker: Walker): object => ({
    position: map.pointOf(walker.cell),
    direction: walker.heading,
    next_stop: map.pointOf(nextStop(map, walker)),
    ticks_to_stop: (walker.pace - walker.progress) % walker.pace,
  })
  return {
    phase: state.phase,
    score: state.score,
    lives: state.lives,
    level: state.level,
    board: state.isAway ? 'away' : 'ship',
    maze: [...wallsOf(state.deck)],
    bridge: points(bridge),
    dots: points(state.dots),
    pills: points(state.pills),
    flee_ticks: state.fleeTicks,
    player: walk(state.crewman),
    enemies: state.enemies.map((enemy) => ({
      ...walk(enemy),
      kind: enemy.kind,
      mode: enemy.mood,
      return_ticks: enemy.returnTicks,
    })),
    ...(state.kit && { kit: kitScene(state, state.kit) }),
  }
}
