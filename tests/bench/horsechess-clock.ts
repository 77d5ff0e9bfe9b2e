import { createUiStore } from '#renderer/games/horsechess/hud/ui-store.ts'
import { Choreography } from '#renderer/games/horsechess/view/choreography.ts'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { forcedMove } from '#shared/games/horsechess/forced.ts'
import { game } from '#shared/games/horsechess/game.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import type { Event } from '#shared/games/horsechess/state.ts'

/** Guesses at what a person takes. */
const SECONDS = { roll: 1, choice: 2 }

export interface Timed {
  minutes: number
  rolls: number
  emptyRolls: number
}

/**
 * A match among people who choose as `classic` does, with the game's own animations at the normal speed,
 * and forced moves playing themselves.
 */
export function timeMatch(options: Partial<Options>, players: number, seed: number): Timed {
  const uiStore = createUiStore()
  const seats = range(players).map(() => ({ kind: 'person' }))
  // The beats are only added up, so they need nothing to draw on.
  const cast = { easel: { context: { seats, uiStore } } } as never
  const timed = { minutes: 0, rolls: 0, emptyRolls: 0 }
  const events: Event[] = []
  let wasChosen = false
  playBots(game, {
    options,
    seed,
    bots: seats.map(() => 'classic'),
    onEvent: (event) => events.push(event),
    until(state) {
      const [first, second] = events
      if (first?.type === 'rolled') timed.rolls++
      if (first?.type === 'rolled' && second?.type === 'droppedDice') timed.emptyRolls++
      uiStore.setState({ aim: wasChosen && first?.type === 'moved' ? { horse: first.horse } : {} })
      const beats = new Choreography(cast, state).beats(events.splice(0))
      wasChosen = state.phase === 'move' && !forcedMove(state)
      const thinking = wasChosen ? SECONDS.choice : state.phase === 'move' ? 0 : SECONDS.roll
      timed.minutes += beats.reduce((sum, { seconds = 0 }) => sum + seconds, thinking) / 60
      return false
    },
  })
  return timed
}
