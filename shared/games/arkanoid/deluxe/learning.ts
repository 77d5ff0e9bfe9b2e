import { at, clamp, range, type Point } from '#shared/engine/basics.ts'
import { sumOf, type Learning } from '#shared/engine/learning.ts'
import { COMMANDS } from './actions.ts'
import { BRICK, COLUMNS, FIELD } from './field.ts'
import { picture } from './picture.ts'
import { scene } from './scene.ts'
import type { Event, State } from './state.ts'

const BALLS = 3
/** In pixels a tick. No ball is faster. */
const TOP_SPEED = 16
const LOST_BALL = -5
const POINTS_PER_REWARD = 100

const lowestFirst = <Thing extends Point>(things: readonly Thing[]): Thing[] =>
  things.toSorted((first, second) => second.y - first.y)
const place = (thing: Point | undefined): number[] =>
  thing ? [1, thing.x / FIELD.width, thing.y / FIELD.height] : [0, 0, 0]

function observe(state: State, seat: number, into: Float32Array): void {
  const { platforms, balls, capsules, hazards, guardian, bricks } = scene(state, seat)
  const platform = at(platforms, seat)
  const lowestBricks = range(COLUMNS).map(() => 0)
  for (const { x, y } of bricks) {
    const column = clamp(Math.floor(x / BRICK.width), 0, COLUMNS - 1)
    lowestBricks[column] = Math.max(at(lowestBricks, column), y / FIELD.height)
  }
  const figures = [
    platform.x / FIELD.width,
    platform.width / FIELD.width,
    ...range(BALLS).flatMap((index) => {
      const ball = lowestFirst(balls)[index]
      return [...place(ball), (ball?.dx ?? 0) / TOP_SPEED, (ball?.dy ?? 0) / TOP_SPEED]
    }),
    ...[capsules, hazards, guardian?.parts ?? []].flatMap((things) => place(lowestFirst<Point>(things)[0])),
    ...lowestBricks,
  ]
  into.set(figures.map((figure) => clamp(figure, -1, 1)))
}

export const learning: Learning<State, Event> = {
  actions: COMMANDS,
  shape: [2 + 5 * BALLS + 3 * 3 + COLUMNS],
  observe,
  picture,
  reward: ({ events, points }) =>
    points / POINTS_PER_REWARD + sumOf(events, ({ type }) => (type === 'life-lost' ? LOST_BALL : 0)),
}
