import { at, minBy } from '#shared/engine/basics.ts'
import { DIRECTIONS, type Direction } from '#shared/grid/direction.ts'
import { enemyMap } from './door.ts'
import { RELOAD_TICKS, STUN_TICKS } from './figures.ts'
import { forgetTrail } from './instinct.ts'
import type { Emit, Kit, Shot, State } from './state.ts'

/** Along a straight line, up to the first chaser, a wall, a shut door or the edge of the board. */
function trace(state: State, heading: Direction): Shot {
  const map = enemyMap(state)
  const from = state.crewman.cell
  for (let cell = from, length = 0; ; cell = map.neighbour(cell, heading), length++) {
    const enemy = state.enemies.findIndex((other) => other.mood === 'chase' && other.cell === cell)
    if (enemy >= 0) return { cell: from, heading, length, enemy }
    const isTunnel = Math.abs(map.xOf(map.neighbour(cell, heading)) - map.xOf(cell)) > 1
    if (!map.canGo(cell, heading) || isTunnel) return { cell: from, heading, length, enemy: null }
  }
}

/** Ahead of him, unless that would miss and another corridor has a target. Turning to aim would cost a step. */
export function aim(state: State): Shot {
  const ahead = trace(state, state.crewman.heading)
  if (ahead.enemy !== null) return ahead
  const hits = DIRECTIONS.map((heading) => trace(state, heading)).filter(({ enemy }) => enemy !== null)
  return hits.length > 0 ? minBy(hits, ({ length }) => length) : ahead
}

export function firePhaser(state: State, kit: Kit, emit: Emit): void {
  // A double press must not waste a second charge.
  if (kit.reloadTicks > 0) return
  if (kit.charges === 0) return emit({ type: 'no-charge' })
  kit.charges--
  kit.reloadTicks = RELOAD_TICKS
  kit.shot = aim(state)
  emit({ type: 'fired', cell: kit.shot.cell })
  if (kit.shot.enemy === null) return
  const enemy = at(state.enemies, kit.shot.enemy)
  enemy.mood = 'stunned'
  enemy.returnTicks = STUN_TICKS
  forgetTrail(enemy)
  emit({ type: 'stunned', cell: enemy.cell, enemy: kit.shot.enemy })
}
