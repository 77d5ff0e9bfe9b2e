import { expect } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { game } from '#shared/games/bisc/game.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { FREE, newPlayer, TICKS_PER_STEP, type Event, type State } from '#shared/games/bisc/state.ts'
import { terrainOf } from '#shared/games/bisc/terrain.ts'
import type { Direction, SteeringAction } from '#shared/grid/direction.ts'
import { startOf } from '#tests/shared/games/start.ts'

const LETTERS = 'abcd'
const STEERS: Record<string, Direction> = { U: 'UP', L: 'LEFT', D: 'DOWN', R: 'RIGHT' }

const rowsOf = (picture: string) => picture.trim().split(/\s+/)

/** A round in play. Seat 0's land is `a`, with its head on the `A`, and so on. Terrain has its own marks. The picture is padded to a square. */
export function arena(picture: string, options: Partial<Options> = {}): State {
  const rows = rowsOf(picture)
  const size = Math.max(rows.length, rows[0]!.length)
  const marks = rows.join('').padEnd(size * size, '.')
  const owners = range(size * size).map((cell) => LETTERS.indexOf(marks[cell]!.toLowerCase()))
  const players = range(Math.max(...owners) + 1).map((seat) => {
    const head = marks.indexOf(LETTERS[seat]!.toUpperCase())
    const score = owners.filter((owner) => owner === seat).length
    const place = { x: head % size, y: Math.floor(head / size) }
    return newPlayer({ ...place, heading: 'RIGHT' }, score)
  })
  const opening = startOf(game, { mode: options.mode }, 0)
  return {
    ...opening,
    options: { ...opening.options, size, players: players.length, ...options },
    terrain: terrainOf(size, marks.replaceAll(/[a-d]/gi, '.')),
    phase: 'playing',
    owners,
    players,
  }
}

export function tick(state: State, actions: SteeringAction[] = [], count = 1): Event[] {
  const events: Event[] = []
  for (let done = 0; done < count; done++)
    modeOf(game, state.options).step(state, actions, (event) => events.push(event))
  return events
}

/** Steers each seat by a letter a step, such as `RRUL`. A round's first step sets the headings. */
export function play(state: State, ...routes: string[]): Event[] {
  return range(routes[0]!.length).flatMap((step) => {
    const actions = routes.map((route) => STEERS[route[step]!] ?? 'NONE')
    actions.forEach((action, seat) => {
      if (state.steps === 0 && action !== 'NONE') state.players[seat]!.heading = action
    })
    return [...tick(state, actions), ...tick(state, [], TICKS_PER_STEP - 1)]
  })
}

export function played(picture: string, ...routes: string[]): State {
  const state = arena(picture)
  play(state, ...routes)
  return state
}

export const causes = (state: State) => state.players.map((player) => player.out?.cause ?? 'in')

export function expectLand(state: State, picture: string) {
  const { size } = state.options
  const marks = state.owners.map((owner) => (owner === FREE ? '.' : LETTERS[owner])).join('')
  const wanted = rowsOf(picture)
  expect(wanted.map((_, y) => marks.slice(y * size, (y + 1) * size))).toEqual(wanted)
}
