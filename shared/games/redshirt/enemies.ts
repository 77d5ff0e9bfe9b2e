import { at } from '#shared/engine/basics.ts'
import { pick } from '#shared/engine/random.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { distancesTo } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { layoutOf } from './deck.ts'
import { facesDoor } from './door.ts'
import { FLEE_PACE, FLEE_WARNING_TICKS, RETURN_TICKS } from './figures.ts'
import { forgetTrail, startTracking, updateTrail } from './instinct.ts'
import { difficultyOf } from './ships/index.ts'
import type { Emit, Enemy, State } from './state.ts'
import { routeOf } from './tactics.ts'
import { advance, beginStep } from './walker.ts'

/** How far from him each of the cells is, as this enemy sees it. */
function remoteness(state: State, map: TileMap, enemy: Enemy, cells: number[]): number[] {
  const goal = state.crewman.cell
  if (enemy.kind === 'instinct' && enemy.trackingTicks === 0)
    return cells.map((cell) => map.squaredDistance(cell, map.xOf(goal), map.yOf(goal)))
  const isCuttingOff = enemy.kind === 'tactical' && enemy.mood === 'chase'
  const distances = isCuttingOff ? routeOf(state, enemy) : distancesTo(map, goal)
  return cells.map((cell) => at(distances, cell))
}

function chooseExit(state: State, map: TileMap, enemy: Enemy): Direction {
  const exits = map.onwardExits(enemy.cell, enemy.heading)
  if (exits.length === 1) return at(exits, 0)
  const cells = exits.map((exit) => map.neighbour(enemy.cell, exit))
  const ranks = remoteness(state, map, enemy, cells)
  const bestRank = enemy.mood === 'flee' ? Math.max(...ranks) : Math.min(...ranks)
  const best = exits.filter((_, index) => ranks[index] === bestRank)
  return best.length === 1 ? at(best, 0) : pick(state.random, best)
}

export function moveEnemy(state: State, map: TileMap, index: number, emit: Emit): void {
  const enemy = at(state.enemies, index)
  if (enemy.mood === 'stunned') {
    if (--enemy.returnTicks > 0) return
    enemy.mood = 'chase'
    emit({ type: 'woke', cell: enemy.cell, enemy: index })
  } else if (enemy.mood === 'gone') {
    if (--enemy.returnTicks > 0) return
    // It comes back chasing, unless the crewman took another pill while it was gone.
    const hasNewPill = state.fleeTicks > Math.max(0, difficultyOf(state).fleeTicks - RETURN_TICKS)
    enemy.mood = hasNewPill ? 'flee' : 'chase'
    emit({ type: 'returned', cell: enemy.cell, enemy: index })
  }
  if (enemy.progress === 0) {
    if (state.kit?.door && facesDoor(state, enemy)) {
      // Heading straight for him would only bring it back to the door.
      if (enemy.mood === 'chase') startTracking(enemy)
      emit({ type: 'bumped', cell: enemy.cell, enemy: index })
    }
    if (enemy.kind === 'instinct' && enemy.mood === 'chase') updateTrail(map, enemy, state.crewman)
    const pace = enemy.mood === 'flee' ? FLEE_PACE : at(difficultyOf(state).paces, index)
    beginStep(enemy, chooseExit(state, map, enemy), pace)
  }
  advance(map, enemy)
}

/** Its place on the bridge is settled at once, so that the player can be shown where not to stand. */
export function banish(state: State, enemy: Enemy): void {
  enemy.mood = 'gone'
  enemy.returnTicks = RETURN_TICKS
  enemy.cell = pick(state.random, layoutOf(state.deck).bridge)
  enemy.progress = 0
}

export function startFlee(state: State): void {
  state.fleeTicks = difficultyOf(state).fleeTicks
  for (const enemy of state.enemies) {
    if (enemy.mood === 'stunned') enemy.returnTicks = 0
    if (enemy.mood !== 'gone') enemy.mood = 'flee'
    forgetTrail(enemy)
  }
}

export function countFleeDown(state: State, emit: Emit): void {
  if (state.fleeTicks === 0) return
  if (--state.fleeTicks === FLEE_WARNING_TICKS) emit({ type: 'flee-warning' })
  if (state.fleeTicks > 0) return
  for (const enemy of state.enemies) if (enemy.mood === 'flee') enemy.mood = 'chase'
  emit({ type: 'flee-ended' })
}
