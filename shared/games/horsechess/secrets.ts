import type { Secrets } from '#shared/engine/mode.ts'
import { randomInt, seedRandom } from '#shared/engine/random.ts'
import { DIE_FACES } from './board.ts'
import type { Options } from './options.ts'
import { NO_DIE, type Event, type State } from './state.ts'

function diceOf(event: Event): number[] {
  if (event.type === 'rolledForOrder') return [event.die]
  return event.type === 'rolled' ? event.dice.filter((die) => die !== NO_DIE) : []
}

function startsWith(seed: number, dice: readonly number[]): boolean {
  const random = seedRandom(seed)
  return dice.every((die) => randomInt(random, 1, DIE_FACES) === die)
}

export const secrets: Secrets<Options, State, Event> = {
  withKey: (options, diceKey) => ({ ...options, diceKey }),
  hide: (state) => ({ ...state, random: { words: [] } }),
  rig(state, events) {
    // Any generator that rolls these dice will do, and one in 36 does.
    const dice = events.flatMap(diceOf)
    let seed = 0
    while (!startsWith(seed, dice)) seed++
    state.random = seedRandom(seed)
  },
}
