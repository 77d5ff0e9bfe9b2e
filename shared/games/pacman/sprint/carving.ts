// Carves a half anew while play goes on, in two sweeps from the spine outwards. The first digs the new maze's
// passages, and the second builds its walls. So the half always holds all of the old maze or all of the new one,
// and is as well connected as they are. A wall waits until its passage is empty.
import { at, type Point } from '#shared/engine/basics.ts'
import { tilesMarked } from '#shared/grid/tile-map.ts'
import { hasTile, tileSetOf } from '#shared/grid/tile-set.ts'
import { tilesOf, type Box } from '#shared/maze/floor-plan.ts'
import { Lattice } from '#shared/maze/lattice.ts'
import { WIDE_PLAN, WIDE_SIZE } from '#shared/maze/wide.ts'
import { HALF_TILE, TILE_PIXELS, toTiles } from '../actor.ts'
import { startLevel } from '../rounds.ts'
import type { Emit } from '../state.ts'
import { SPINE } from './boards.ts'
import type { Half, SprintState } from './state.ts'

export const SIDES = [0, 1] as const

export const SWEEP_TICKS_PER_TILE = 3
export const SWEEP_TICKS = (SPINE + 3) * SWEEP_TICKS_PER_TILE

/** No wall rises within so many tiles of Pac-Man, so that none takes him by surprise. */
const ELBOW_ROOM_TILES = 4

/** The way between two cells, with both of them. */
interface Passage extends Box {
  /** Its tiles between the two cells. */
  inside: Box
  /** When a sweep gets there. Rows differ a little, so that few walls change on one tick. */
  dueTicks: number
}

export function sideOf(x: number): number {
  return Number(x > SPINE)
}

const LATTICE = new Lattice(WIDE_PLAN.xs.length, WIDE_PLAN.ys.length)

const PASSAGES = SIDES.map((side) =>
  LATTICE.links()
    .map((link) => tilesOf(WIDE_PLAN, LATTICE, link))
    .filter(({ left, right }) => sideOf((left + right) / 2) === side)
    .map((box): Passage => {
      const tiles = Math.abs((box.left + box.right) / 2 - SPINE)
      return {
        ...box,
        inside: insideOf(box),
        dueTicks: Math.floor(tiles * SWEEP_TICKS_PER_TILE + box.top / 5),
      }
    }),
)

function insideOf({ left, top, right, bottom }: Box): Box {
  return left === right
    ? { left, right, top: top + 1, bottom: bottom - 1 }
    : { top, bottom, left: left + 1, right: right - 1 }
}

function isWalled(maze: readonly string[], { inside }: Passage): boolean {
  return at(maze, inside.top)[inside.left] === '#'
}

function fill(state: SprintState, passage: Passage, mark: '#' | '_', emit: Emit): void {
  const { left, top, right, bottom } = passage.inside
  state.maze = state.maze.map((row, y) =>
    y < top || y > bottom ? row : row.slice(0, left) + mark.repeat(right - left + 1) + row.slice(right + 1),
  )
  const place = { x: (left + right + 1) * HALF_TILE, y: (top + bottom + 1) * HALF_TILE }
  emit({ type: mark === '#' ? 'wall-built' : 'passage-dug', place })
}

function isNear({ left, top, right, bottom }: Passage, place: Point, tiles: number): boolean {
  const [x, y] = [toTiles(place.x), toTiles(place.y)]
  return x >= left - tiles && x <= right + tiles && y >= top - tiles && y <= bottom + tiles
}

function isInUse({ pacMan, ghosts }: SprintState, passage: Passage): boolean {
  return isNear(passage, pacMan, ELBOW_ROOM_TILES) || ghosts.some((ghost) => isNear(passage, ghost, 0))
}

function dotsOn(maze: readonly string[], side: number): number[] {
  return tilesMarked(maze, '.o').filter((tile) => sideOf(tile % WIDE_SIZE.width) === side)
}

function layDots(state: SprintState, side: number, goal: readonly string[]): void {
  const kept = dotsOn(state.maze, 1 - side).filter((tile) => hasTile(state.dots, tile))
  state.maze = state.maze.map((row, y) =>
    row.replace(/[.o_]/g, (mark, x: number) =>
      sideOf(x) === side ? at(goal, y).charAt(x).replace('#', '_') : mark,
    ),
  )
  const laid = dotsOn(state.maze, side)
  state.dots = tileSetOf(WIDE_SIZE.width * WIDE_SIZE.height, [...kept, ...laid])
  state.dotsLeft += laid.length
  Object.assign(at(state.sprint.halves, side), {
    dotsLeft: laid.length,
    status: 'dotted',
  } satisfies Partial<Half>)
}

export function tickCarving(state: SprintState, side: number, emit: Emit): void {
  const half = at(state.sprint.halves, side)
  const { goal } = half
  if (!goal) return
  if (++half.ticks === 1) emit({ type: 'carving', side })
  const unfinished = at(PASSAGES, side).filter(
    (passage) => isWalled(state.maze, passage) !== isWalled(goal, passage),
  )
  for (const passage of unfinished) {
    if (!isWalled(goal, passage)) {
      if (half.ticks >= passage.dueTicks) fill(state, passage, '_', emit)
    } else if (half.ticks >= SWEEP_TICKS + passage.dueTicks && !isInUse(state, passage)) {
      fill(state, passage, '#', emit)
    }
  }
  if (half.ticks === SWEEP_TICKS) {
    layDots(state, side, goal)
    emit({ type: 'dots-laid', side })
  }
  if (half.ticks >= 2 * SWEEP_TICKS && unfinished.length === 0) half.goal = null
}

/** The first board is the whole maze. Each later one starts the carving of the half that awaits it. */
export function takeSprintBoard(state: SprintState, board: readonly string[]): void {
  if (board.length !== WIDE_SIZE.height || at(board, 0).length !== WIDE_SIZE.width)
    throw new Error(`A maze for Sprint is ${WIDE_SIZE.width}x${WIDE_SIZE.height}`)
  const { sprint, level } = state
  const awaited = sprint.halves.find(({ status }) => status === 'awaited')
  if (awaited) {
    Object.assign(awaited, {
      level,
      oldLevel: awaited.level,
      status: 'digging',
      goal: board,
      ticks: 0,
    } satisfies Partial<Half>)
    return
  }
  startLevel(state, board)
  sprint.halves = SIDES.map((side) => {
    return {
      dotsLeft: dotsOn(board, side).length,
      level,
      oldLevel: level,
      status: 'dotted',
      goal: null,
      ticks: 0,
    }
  })
}

/** Where the fruit for a cleared half lies: in the middle of the other, on a cell that every carving has. */
export function fruitPlace(clearedSide: number): Point {
  const x = clearedSide === 0 ? SPINE + 10 : SPINE - 10
  return { x: x * TILE_PIXELS + HALF_TILE, y: WIDE_SIZE.height * HALF_TILE }
}
