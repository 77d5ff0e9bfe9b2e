import { planesOf, sumOf, type Learning } from '#shared/engine/learning.ts'
import { DX, DY, STEERING_ACTIONS } from '#shared/grid/direction.ts'
import type { Options } from './options.ts'
import { picture } from './picture.ts'
import { FREE, TICKS_PER_STEP, type Event, type State } from './state.ts'
import { partnerOf } from './teams.ts'
import { GATE, HOLE, WALL } from './terrain.ts'

const CELLS_PER_REWARD = 10
const OUT = -10
const OBSTACLES: Record<string, number> = { [WALL]: 1, [HOLE]: 0.5, [GATE]: -1 }

function observe({ options, owners, players, terrain }: State, seat: number, into: Float32Array): void {
  const { size } = options
  const next = planesOf(into, size * size)
  const [land, trails, own, heads, obstacles] = [next(), next(), next(), next(), next()]
  const partner = partnerOf(options, seat)
  const sideOf = (owner: number): number => (owner === seat ? 1 : owner === partner ? 0.5 : -1)
  owners.forEach((owner, cell) => {
    if (owner !== FREE) land[cell] = sideOf(owner)
    obstacles[cell] = OBSTACLES[terrain.marks[cell] ?? ''] ?? 0
  })
  players.forEach(({ x, y, heading, trail, out }, owner) => {
    if (out) return
    for (const cell of trail) trails[cell] = sideOf(owner)
    const plane = owner === seat ? own : heads
    const [backX, backY] = [x - DX[heading], y - DY[heading]]
    if (backX >= 0 && backX < size) plane[backY * size + backX] = sideOf(owner) / 2
    plane[y * size + x] = sideOf(owner)
  })
}

function rewardOf(event: Event, seat: number): number {
  if (event.type === 'capture' && event.seat === seat) return event.cells.length / CELLS_PER_REWARD
  return event.type === 'out' && event.seat === seat ? OUT : 0
}

export function learning({ size }: Options): Learning<State, Event> {
  return {
    actions: STEERING_ACTIONS,
    shape: [5, size, size],
    observe,
    picture: picture(size),
    ticksPerChoice: TICKS_PER_STEP,
    reward: ({ events, seat }) => sumOf(events, (event) => rewardOf(event, seat)),
  }
}
