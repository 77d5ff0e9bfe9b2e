import { planesOf, sumOf, type Learning } from '#shared/engine/learning.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { DECK_SIZE, layoutOf } from './deck.ts'
import { CHARGES } from './figures.ts'
import type { Options } from './options.ts'
import { picture } from './picture.ts'
import { ACTIONS, type Event, type State } from './state.ts'
import { nextStop, type Walker } from './walker.ts'

const { width, height } = DECK_SIZE
const REWARDS: Partial<Record<Event['type'], number>> = { dot: 1, pill: 1, zapped: 5, grabbed: -10 }

function observe(
  { deck, dots, pills, crewman, enemies, kit }: State,
  _seat: number,
  into: Float32Array,
): void {
  const { map } = layoutOf(deck)
  const next = planesOf(into, width * height)
  const [walls, food, own, hunters, others, gear] = [next(), next(), next(), next(), next(), next()]
  const mark = (plane: Float32Array, walker: Walker): void => {
    plane[nextStop(map, walker)] ||= 0.5
    plane[walker.cell] = 1
  }
  deck.forEach((row, y) => {
    for (let x = 0; x < width; x++) walls[y * width + x] = Number(row[x] === 'X')
  })
  for (const cell of dots) food[cell] = 0.25
  for (const cell of pills) food[cell] = 1
  mark(own, crewman)
  for (const enemy of enemies)
    if (enemy.mood !== 'gone') mark(enemy.mood === 'chase' ? hunters : others, enemy)
  if (!kit) return
  gear.fill(kit.charges / CHARGES)
  if (kit.door) gear[kit.door.tile] = gear[map.neighbour(kit.door.tile, kit.door.side)] = -1
}

export function learning(options: Options): Learning<State, Event> {
  return {
    actions: options.kit ? ACTIONS : STEERING_ACTIONS,
    shape: [6, height, width],
    observe,
    picture,
    reward: ({ events }) => sumOf(events, ({ type }) => REWARDS[type] ?? 0),
  }
}
