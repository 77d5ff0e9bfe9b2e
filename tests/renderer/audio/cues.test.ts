import { expect, test, vi } from 'vitest'
import type { Cue } from '#renderer/audio/score.ts'
import { music as deluxe, WORLD_THEMES } from '#renderer/games/arkanoid/deluxe/music.ts'
import { music as bisc } from '#renderer/games/bisc/music.ts'
import { regularCard } from '#renderer/games/pacman/cards.ts'
import { music as redshirt } from '#renderer/games/redshirt/music.ts'
import type { State as DeluxeState } from '#shared/games/arkanoid/deluxe/state.ts'
import { game as arkanoidGame } from '#shared/games/arkanoid/game.ts'
import { game as biscGame } from '#shared/games/bisc/game.ts'
import { game as pacmanGame } from '#shared/games/pacman/game.ts'
import { game as redshirtGame } from '#shared/games/redshirt/game.ts'
import { startOf } from '#tests/shared/games/start.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const layersOf = (cue: Cue | undefined) =>
  Object.entries(cue!.layers!).flatMap(([layer, isOn]) => (isOn ? [layer] : []))

test("Pac-Man's music follows near ghosts, fright and the last dots, and rests when he is caught", () => {
  const state = startOf(pacmanGame, {})
  const pacman = regularCard.play(state.options).music!
  const withGhost = (mode: string, x: number, changes = {}) =>
    pacman(
      Object.assign(
        state,
        { phase: 'playing', dotsLeft: 99, frightTicks: 0, ghosts: [{ mode, x, y: 0 }] },
        changes,
      ),
    )
  expect(layersOf(withGhost('chase', 41))).toEqual([])
  expect(layersOf(withGhost('chase', 40))).toEqual(['danger'])
  expect(layersOf(withGhost('frightened', 8, { frightTicks: 60 }))).toEqual(['power'])
  expect(layersOf(withGhost('house', 8, { dotsLeft: 20 }))).toEqual(['hurry'])
  expect(withGhost('chase', 0, { phase: 'dying' })).toBeUndefined()
})

test("Redshirt's music warns of an alien that is near, unless it flees", () => {
  const state = startOf(redshirtGame, {})
  state.phase = 'running'
  state.enemies = [{ ...state.enemies[0]!, cell: state.crewman.cell }]
  expect(layersOf(redshirt(state))).toEqual(['danger'])
  state.enemies[0]!.mood = 'flee'
  state.fleeTicks = 60
  expect(layersOf(redshirt(state))).toEqual(['power'])
})

test("BISC's music hurries in the last 20 seconds", () => {
  const options = biscGame.schemas.options.parse({ mode: 'turf' })
  const state = startOf(biscGame, options)
  const seats = state.players.map(() => ({ kind: 'person', name: '' }) as const)
  const withSecondsLeft = (seconds: number) =>
    bisc({ ...state, phase: 'playing', steps: (options.timeLimit - seconds) * options.speed }, seats)
  expect([21, 20].map((seconds) => layersOf(withSecondsLeft(seconds)))).toEqual([[], ['hurry']])
})

test('each world of Deluxe plays its own variation', () => {
  const state = startOf(arkanoidGame, { mode: 'deluxe' }) as DeluxeState
  expect([1, 2, 3, 4, 5].map((world) => deluxe({ ...state, world })!.tune)).toEqual(
    Object.values(WORLD_THEMES),
  )
})
