import { randomInt } from '#shared/engine/random.ts'
import { hasTile, removeTile } from '#shared/grid/tile-set.ts'
import { HALF_TILE, TICKS_PER_SECOND } from './actor.ts'
import { devour, frighten } from './ghost-modes.ts'
import { countDot } from './house.ts'
import { fruitWalkTicks, scaledFright } from './labyrinth.ts'
import type { Layout } from './layout.ts'
import { FRUIT_POINTS, levelRules } from './levels.ts'
import type { Emit, Ghost, State } from './state.ts'

const DOT = { type: 'dot', points: 10, stallTicks: 1 } as const
export const ENERGIZER = { type: 'energizer', points: 50, stallTicks: 3 } as const

type Food = typeof DOT | typeof ENERGIZER

const FIRST_GHOST_POINTS = 200
const EXTRA_LIFE_SCORE = 10_000

/** The shares of the dots, in percent, at which a fruit appears. */
const FRUIT_PERCENTS = [29, 70]

function addPoints(state: State, points: number, emit: Emit): void {
  const earnsLife = state.score < EXTRA_LIFE_SCORE && state.score + points >= EXTRA_LIFE_SCORE
  state.score += points
  if (!earnsLife) return
  state.lives++
  emit({ type: 'extra-life' })
}

/** Takes what lies on a tile, if anything does. What it is worth is for the mode to say. */
export function takeDot(state: State, layout: Layout, tile: number, emit: Emit): Food | undefined {
  if (!hasTile(state.dots, tile)) return undefined
  const food = layout.energizers.includes(tile) ? ENERGIZER : DOT
  removeTile(state.dots, tile)
  state.dotsLeft--
  state.pacMan.stallTicks = food.stallTicks
  emit({ type: food.type, tile })
  return food
}

export function eatDot(state: State, layout: Layout, tile: number, emit: Emit): void {
  const food = takeDot(state, layout, tile, emit)
  if (!food) return
  addPoints(state, food.points, emit)
  countDot(state)
  if (food === ENERGIZER) frighten(state, scaledFright(state, layout, levelRules(state.level).frightTicks))
  offerFruit(state, layout, emit)
}

function offerFruit(state: State, layout: Layout, emit: Emit): void {
  const total = layout.dots.length
  const eaten = total - state.dotsLeft
  if (!FRUIT_PERCENTS.some((percent) => eaten === Math.ceil((total * percent) / 100))) return
  const ticks = randomInt(state.random, 9 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND)
  state.fruitTicks = ticks + fruitWalkTicks(state, layout)
  emit({ type: 'fruit-appeared', place: layout.fruit })
}

/** The fruit is eaten, or comes a tick nearer to going bad. */
export function tickFruit(state: State, { fruit: spot }: Layout, emit: Emit): void {
  if (state.fruitTicks === 0) return
  state.fruitTicks--
  if (Math.abs(state.pacMan.x - spot.x) > HALF_TILE || Math.abs(state.pacMan.y - spot.y) > HALF_TILE) return
  const { fruit } = levelRules(state.level)
  state.fruitTicks = 0
  emit({ type: 'fruit-eaten', fruit, points: FRUIT_POINTS[fruit], place: spot })
  addPoints(state, FRUIT_POINTS[fruit], emit)
}

export function nextGhostPoints({ ghostsEatenInFright }: State): number {
  return FIRST_GHOST_POINTS * 2 ** ghostsEatenInFright
}

/** Sends a ghost home, and makes the next one worth more. The caller adds the points. */
export function takeGhost(state: State, ghost: Ghost, points: number, emit: Emit): void {
  state.ghostsEatenInFright++
  devour(ghost)
  emit({ type: 'ghost-eaten', ghost: ghost.name, points, place: { x: ghost.x, y: ghost.y } })
}

export function eatGhost(state: State, ghost: Ghost, emit: Emit): void {
  const points = nextGhostPoints(state)
  takeGhost(state, ghost, points, emit)
  ghost.shownPoints = points
  addPoints(state, points, emit)
}
