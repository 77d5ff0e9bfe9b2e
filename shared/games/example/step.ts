import { clamp } from '#shared/engine/basics.ts'
import { randomInt } from '#shared/engine/random.ts'
import { DX, DY, type SteeringAction } from '#shared/grid/direction.ts'
import { SIZE, type Event, type State } from './state.ts'

export function step(
  state: State,
  [action = 'NONE']: readonly SteeringAction[],
  emit: (event: Event) => void,
): void {
  const { net, firefly, random } = state
  state.ticksLeft--
  if (action === 'NONE') return
  net.x = clamp(net.x + DX[action], 0, SIZE - 1)
  net.y = clamp(net.y + DY[action], 0, SIZE - 1)
  if (net.x !== firefly.x || net.y !== firefly.y) return
  state.score++
  emit({ type: 'catch', at: firefly })
  // At least one column on, so never into the net.
  state.firefly = { x: (net.x + randomInt(random, 1, SIZE - 1)) % SIZE, y: randomInt(random, 0, SIZE - 1) }
}
