import { tileOf } from '#shared/games/pacman/actor.ts'
import { isRoaming } from '#shared/games/pacman/ghost-modes.ts'
// What Sprint's maze must be on every tick, and a way to have it carved again and again.
import { sprint } from '#shared/games/pacman/sprint/mode.ts'
import type { SprintState } from '#shared/games/pacman/sprint/state.ts'
import { floodFill } from '#shared/grid/distances.ts'
import { TileMap } from '#shared/grid/tile-map.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { hasSingleWayIn } from '#tests/shared/maze/faults.ts'

export function sprintFaults({ maze, pacMan, ghosts, dots, dotsLeft }: SprintState): string[] {
  const map = new TileMap(maze, '.o_P')
  const rules = {
    'can all be reached': floodFill(map, map.openTiles[0]!).length === map.openTiles.length,
    'has no dead end, and no area with one way in': !hasSingleWayIn(map),
    'has nobody in a wall': [pacMan, ...ghosts.filter(isRoaming)].every((actor) =>
      map.isOpen(tileOf(map, actor)),
    ),
    'has every dot in a corridor': map.openTiles.filter((tile) => hasTile(dots, tile)).length === dotsLeft,
  }
  return Object.entries(rules).flatMap(([rule, isKept]) => (isKept ? [] : [rule]))
}

/** As if he had eaten a half's dots and then its fruit. */
export function beginCarving(state: SprintState, side: number): void {
  const width = state.maze[0]!.length
  const half = state.sprint.halves[side]!
  for (let tile = 0; tile < width * state.maze.length; tile++)
    if (Number(tile % width > width / 2) === side) state.dots[tile >> 5]! &= ~(1 << (tile % 32))
  state.dotsLeft -= half.dotsLeft
  Object.assign(half, { dotsLeft: 0, status: 'awaited' })
  sprint.boards.take(state, sprint.boards.make(state.options, state.seed, ++state.level))
}
