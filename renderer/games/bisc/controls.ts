import type { SeatInput } from '#renderer/input/controls.ts'
import { steer } from '#renderer/input/steering.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { COUNTDOWN_SECONDS, ticksPerSecond } from '#shared/games/bisc/step.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'

/** The rules soon forget a turn, so one that is tapped in the countdown is held until the first step. */
export function act(input: SeatInput, { phase, tick, steps, options }: State): SteeringAction {
  const { active, lastPress } = input
  const isBeforeFirstStep = phase === 'countdown' || (phase === 'playing' && steps === 0)
  if (active.length > 0 || !lastPress || !isBeforeFirstStep) return steer(input)
  const ticksInRound = phase === 'countdown' ? tick : tick + COUNTDOWN_SECONDS * ticksPerSecond(options)
  return lastPress.ticksAgo <= ticksInRound ? steer({ ...input, active: [lastPress.control] }) : 'NONE'
}
