import { game } from '#shared/games/arkanoid/game.ts'
import type { Level } from '#shared/games/arkanoid/level.ts'
import { classic } from '#shared/games/arkanoid/modes.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { beginLevel, type Action, type Ball, type Event, type State } from '#shared/games/arkanoid/state.ts'
import { startOf } from '#tests/shared/games/start.ts'

/** Keeps a level from being cleared. */
export const FAR_BRICK: Level[number] = [1000, 1000, 0]

/** A game that waits for its serve, or one with the ball under way. */
export function scenario(bricks: Level, ball?: Ball, options: Partial<Options> = {}, seed = 1): State {
  const state = startOf(game, options, seed)
  beginLevel(state, bricks)
  if (ball) Object.assign(state, { ball, phase: 'flying' })
  return state
}

export function play(state: State, action: Action = 'NONE', frames = 1): Event[] {
  const events: Event[] = []
  for (let frame = 0; frame < frames; frame++) classic.step(state, [action], (event) => events.push(event))
  return events
}
