// What Turf adds to the rules: going out costs land and not the round, and the last seconds pay more.
import { at, maxBy, range } from '#shared/engine/basics.ts'
import { DIRECTIONS, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { startingPlaces } from './arenas/build.ts'
import { settleLand } from './captures.ts'
import { moveHeads } from './crashes.ts'
import { enclosedBy } from './enclosure.ts'
import { stepsLeft } from './outcome.ts'
import {
  cellOf,
  FREE,
  giveCell,
  isHome,
  PATCH_CELLS,
  patchAround,
  positionOf,
  rivalsOf,
  type Emit,
  type Player,
  type State,
} from './state.ts'
import { floorBeyond, isFloor, runway, visitNeighbours } from './terrain.ts'

const AWAY_SECONDS = 1
/** On the fresh patch, to find one's head and choose a way. */
const WAIT_SECONDS = 1.5
/** After setting off again. */
const SAFE_SECONDS = 2
/** Going out costs one cell in so many. */
const FORFEIT_ONE_IN = 3

export function isRush(state: State): boolean {
  const { rushSeconds } = state.rules
  return rushSeconds > 0 && (stepsLeft(state) ?? Infinity) <= rushSeconds * state.options.speed
}

/** Whether a player who is back has yet to take a step. */
export function isStanding({ options }: State, { safeSteps }: Player): boolean {
  return safeSteps >= SAFE_SECONDS * options.speed
}

/** One step, once the heads have turned. */
export function advanceTurf(state: State, emit: Emit): void {
  swerve(state)
  forfeitLand(state, moveHeads(state, emit), emit)
  forfeitLand(state, settleLand(state, emit, turfClaim), emit)
  state.steps++
  if (stepsLeft(state) === 0) return
  bringBack(state, emit)
  if (stepsLeft(state) === state.rules.rushSeconds * state.options.speed) emit({ type: 'rush' })
}

/** In the rush, a capture spills one cell over its edges. */
function turfClaim(state: State, seat: number): number[] {
  const cells = enclosedBy(state, seat)
  if (!isRush(state)) return cells
  const spilt = new Set(cells)
  for (const cell of cells) visitNeighbours(state.terrain, cell, (next) => spilt.add(next))
  return [...spilt].filter((cell) => isFloor(state.terrain, cell) && !isHome(state, seat, cell))
}

/** Each loses the land nearest to where they fell. Whoever did it, and is still in, earns half of it; in the rush, all. */
function forfeitLand(state: State, seats: readonly number[], emit: Emit): void {
  for (const seat of seats) {
    const player = at(state.players, seat)
    const by = player.out?.by ?? null
    const earner = by !== null && !at(state.players, by).out ? by : null
    // Never less than the fresh patch gives back, or going out would pay.
    const count = Math.max(PATCH_CELLS, Math.ceil(player.score / FORFEIT_ONE_IN))
    const lost = landNearest(state, seat, earner ?? seat).slice(0, count)
    const earned = earner === null ? [] : lost.slice(0, Math.ceil(lost.length / (isRush(state) ? 1 : 2)))
    lost.forEach((cell, index) => giveCell(state, cell, index < earned.length ? (earner ?? FREE) : FREE))
    if (earner !== null) at(state.players, earner).cuts++
    emit({ type: 'forfeit', seat, lost, earner, earned })
  }
}

function landNearest(state: State, owner: number, seat: number): number[] {
  const head = at(state.players, seat)
  const distance = (cell: number): number => {
    const [x, y] = positionOf(state.options.size, cell)
    return (x - head.x) ** 2 + (y - head.y) ** 2
  }
  const land = range(state.owners.length).filter((cell) => state.owners[cell] === owner)
  return land.sort((one, other) => distance(one) - distance(other))
}

/** Whoever is safe turns aside from what they would run into. */
function swerve(state: State): void {
  for (const player of state.players) {
    if (player.out || player.safeSteps === 0 || player.waitSteps > 0) continue
    const head = cellOf(state, player)
    const isOpen = (direction: Direction): boolean => {
      const next = floorBeyond(state.terrain, head, direction)
      return next !== undefined && !player.trail.includes(next)
    }
    if (isOpen(player.heading)) continue
    const ways = DIRECTIONS.filter((direction) => direction !== OPPOSITE[player.heading] && isOpen(direction))
    if (ways.length > 0) player.heading = roomiest(state, head, ways)
  }
}

/** After each step: runs down the waits, and brings back whoever has been away long enough. */
function bringBack(state: State, emit: Emit): void {
  const { speed } = state.options
  state.players.forEach((player, seat) => {
    if (player.safeSteps > 0) player.safeSteps--
    if (player.waitSteps > 0 && --player.waitSteps === 0) emit({ type: 'set-off', seat })
    if (!player.out || state.steps - player.out.step < AWAY_SECONDS * speed) return

    const cell = freshPlace(state, seat)
    const cells = patchAround(state.options.size, cell).filter(
      (part) => isFloor(state.terrain, part) && !isHome(state, seat, part),
    )
    for (const part of cells) giveCell(state, part, seat)
    ;[player.x, player.y] = positionOf(state.options.size, cell)
    player.heading = roomiest(state, cell, DIRECTIONS)
    player.out = null
    player.waitSteps = Math.floor(WAIT_SECONDS * speed)
    player.safeSteps = player.waitSteps + SAFE_SECONDS * speed
    emit({ type: 'back', seat, cells })
  })
}

function roomiest({ terrain }: State, cell: number, ways: readonly Direction[]): Direction {
  return maxBy(ways, (direction) => runway(terrain, cell, direction, terrain.size).length)
}

/** The middle of a patch that is clear of obstacles and trails, far from rivals, free, and near where the seat began: in that order. */
function freshPlace(state: State, seat: number): number {
  const { terrain, options, owners } = state
  const { size } = options
  const rivals = rivalsOf(state, seat)
  const trails = new Set(state.players.flatMap((player) => [...player.trail, cellOf(state, player)]))
  const start = at(startingPlaces(options, state.rotation + state.results.length), seat)
  const farEnough = Math.floor(size / 2)
  const cellMerit = (cell: number): number => {
    if (!isFloor(terrain, cell) || trails.has(cell)) return -100 * size
    return owners[cell] === FREE ? 2 : isHome(state, seat, cell) ? 0 : -2
  }
  const merit = (cell: number): number => {
    const [x, y] = positionOf(size, cell)
    if (Math.min(x, y, size - 1 - x, size - 1 - y) < 3) return -Infinity
    const stepsTo = (other: { x: number; y: number }): number => Math.abs(other.x - x) + Math.abs(other.y - y)
    const safety = Math.min(farEnough, ...rivals.map(stepsTo))
    const patch = patchAround(size, cell).reduce((sum, part) => sum + cellMerit(part), 0)
    return 8 * safety + 2 * patch - stepsTo(start)
  }
  const merits = owners.map((_, cell) => merit(cell))
  return merits.indexOf(Math.max(...merits))
}
