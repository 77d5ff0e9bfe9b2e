import { clamp, type Point, type Size } from '#shared/engine/basics.ts'
import { planesOf, sumOf, type Learning } from '#shared/engine/learning.ts'
import { DX, DY, STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { toTiles, type Actor } from './actor.ts'
import { layoutOf } from './layout.ts'
import { picture } from './picture.ts'
import type { Event, State } from './state.ts'

const POINTS_PER_REWARD = 10
const CAUGHT = -10

export function learning({ width, height }: Size, caughtReward = CAUGHT): Learning<State, Event> {
  const tileAt = (x: number, y: number): number => clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)
  const tileOf = ({ x, y }: Point): number => tileAt(toTiles(x), toTiles(y))

  /** The tile behind it shows which way it is going. */
  function mark(plane: Float32Array, actor: Actor): void {
    plane[tileAt(toTiles(actor.x) - DX[actor.direction], toTiles(actor.y) - DY[actor.direction])] ||= 0.5
    plane[tileOf(actor)] = 1
  }

  function observe(
    { maze, dots, ghosts, pacMan, fruitTicks }: State,
    seat: number,
    into: Float32Array,
  ): void {
    const next = planesOf(into, width * height)
    const [walls, food, hero, hunters, prey, own] = [next(), next(), next(), next(), next(), next()]
    maze.forEach((row, y) => {
      for (let x = 0, tile = y * width; x < width; x++, tile++) {
        if (row[x] === '#') walls[tile] = 1
        else if (hasTile(dots, tile)) food[tile] = row[x] === 'o' ? 1 : 0.25
      }
    })
    if (fruitTicks > 0) food[tileOf(layoutOf(maze).fruit)] = 0.5
    mark(hero, pacMan)
    for (const ghost of ghosts) if (ghost.mode !== 'eaten') mark(ghost.isBlue ? prey : hunters, ghost)
    mark(own, ghosts.find(({ player }) => player?.seat === seat) ?? pacMan)
  }

  return {
    actions: STEERING_ACTIONS,
    picture: picture({ width, height }),
    shape: [6, height, width],
    observe,
    reward: ({ events, points }) =>
      points / POINTS_PER_REWARD + sumOf(events, ({ type }) => (type === 'caught' ? caughtReward : 0)),
  }
}
