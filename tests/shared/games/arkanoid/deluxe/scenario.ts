import type { Action } from '#shared/games/arkanoid/deluxe/actions.ts'
import { COLUMNS, FINE } from '#shared/games/arkanoid/deluxe/field.ts'
import { DEGREE, wrapped } from '#shared/games/arkanoid/deluxe/heading.ts'
import type { GuardianKind } from '#shared/games/arkanoid/deluxe/level.ts'
import { addBall, type Event, type State } from '#shared/games/arkanoid/deluxe/state.ts'
import { beginLevel, start, step } from '#shared/games/arkanoid/deluxe/step.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'

/** Enough bricks, out of the way, that no help comes. */
export const FULL_ROW = 'w'.repeat(COLUMNS)

type Setting = Partial<Options> & { guardian?: GuardianKind; seed?: number }

/** A level that waits for its serve. */
export function scenario(rows: string[], { guardian, seed = 1, ...options }: Setting = {}): State {
  const state = start(game.schemas.options.parse({ mode: 'deluxe', ...options }), seed)
  beginLevel(state, { world: 1, rows: rows.map((row) => row.padEnd(COLUMNS, '.')), guardian })
  return state
}

/** Leaves one ball, in flight. Degrees are clockwise from straight up. */
export function launch(state: State, x: number, y: number, degrees: number): State {
  Object.assign(state, { phase: 'playing', balls: [] })
  addBall(state, { x: x * FINE, y: y * FINE }, wrapped(degrees * DEGREE))
  return state
}

export function play(state: State, ticks: number, ...actions: Action[]): Event[] {
  const events: Event[] = []
  for (let tick = 0; tick < ticks; tick++) step(state, actions, (event) => events.push(event))
  return events
}

/** All events up to the first tick that has one of a type. */
export function playUntil(state: State, type: Event['type'], ...actions: Action[]): Event[] {
  const events: Event[] = []
  for (let tick = 0; tick < 2000; tick++) {
    events.push(...play(state, 1, ...actions))
    if (events.some((event) => event.type === type)) return events
  }
  throw new Error(`No ${type} came`)
}

export function countOf(events: Event[], type: Event['type']): number {
  return events.filter((event) => event.type === type).length
}
