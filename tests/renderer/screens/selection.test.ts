import { readFileSync } from 'node:fs'
import { beforeEach, expect, it, vi } from 'vitest'
import type { Cabinet } from '#renderer/cabinet.ts'
import { cabinetOf } from '#renderer/games/index.ts'
import { freeSlot } from '#renderer/play/plan.ts'
import {
  chosenCard,
  openFor,
  remember,
  rememberMode,
  rememberPlayed,
} from '#renderer/screens/setup/memory.ts'
import { setKind } from '#renderer/screens/setup/memory.ts'
import { chosenFor } from '#renderer/screens/setup/selection.ts'
import { arrange, useTables } from '#renderer/screens/setup/table.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { settingsSchema } from '#shared/data/settings.ts'
import { firstLevel } from '#shared/games/arkanoid/deluxe/state.ts'
import { GAMES } from '#shared/games/index.ts'
import { sampleScore } from '../../e2e/support/scores.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

vi.mock('#renderer/state/settings.ts', async (original) => ({
  ...(await original<object>()),
  updateSettings: (changes: object) =>
    useArcade.setState(({ settings }) => ({ settings: { ...settings, ...changes } })),
}))

const [pacman, redshirt, arkanoid, horsechess, bisc] = GAMES.map(({ id }) => cabinetOf(id))
const withSettings = (stored: object) => useArcade.setState({ settings: settingsSchema.parse(stored) })
const AN = { kind: 'person', name: 'Player 1', device: 'pad-0' } as const
const BINH = { kind: 'person', name: 'Bình', device: 'pad-1' } as const

/** Steps to a card, and gives what Play would start there. */
function on(cabinet: Cabinet, id: string) {
  rememberMode(
    cabinet,
    cabinet.game.modes.find((mode) => mode.id === id)!,
  )
  return chosenFor(cabinet).plan
}

beforeEach(() => {
  withSettings({})
  useTables.setState({}, true)
  useArcade.setState({ host: { isCommandWindow: false }, scores: [] })
  for (const { id } of GAMES) setKind(id, 'ranked')
})

it.each(GAMES)('has one card for each mode of $id, in their order', ({ id, modes }) => {
  expect(cabinetOf(id).cards.map(({ mode }) => mode)).toEqual(modes)
})

it('begins Practice at the level that it shows, whichever world is chosen for ranked play', () => {
  useArcade.setState({ awards: [{ name: 'Player 1', game: 'arkanoid', kind: 'stage', level: 3 }] })
  remember(arkanoid, { options: { world: 3 } })
  const levels = (['practice', 'ranked'] as const).map((kind) => {
    setKind('arkanoid', kind)
    return firstLevel(chosenFor(arkanoid).plan.options)
  })
  expect(levels).toEqual([1, 13])
})

it.each([AN, { kind: 'builtin', name: '', bot: 'greedy' }] as const)(
  'keeps a $kind in the first seat of Versus out of Original and Sprint',
  (seat) => {
    on(pacman, 'versus')
    arrange(pacman, [seat, BINH])
    for (const mode of ['regular', 'sprint'])
      expect(on(pacman, mode).seats).toEqual([{ kind: 'person', name: 'Player 1' }])
    expect(on(pacman, 'versus').seats[0]).toMatchObject({ kind: seat.kind })
  },
)

it('keeps the settings of Practice on a step across Versus', () => {
  setKind('pacman', 'practice')
  remember(pacman, { options: { level: 7, endlessLives: false } })
  on(pacman, 'versus')
  arrange(pacman, [AN, BINH, { kind: 'builtin', name: '', bot: 'greedy' }])
  expect(on(pacman, 'regular').options).toMatchObject({ level: 7, endlessLives: false, overlay: true })
})

it.each([
  ['redshirt', 'voyage', 'deep-space', { ship: 5 }],
  ['horsechess', 'standard', 'dash', { mustCapture: true }],
  ['arkanoid', 'classic', 'deluxe', { level: '9' }],
  ['arkanoid', 'deluxe', 'classic', { level: 'mine', ownLevel: [[0, 0, 0]] }],
])('keeps what was chosen for %s’s %s on that card, and off %s', (game, mode, other, options) => {
  const cabinet = cabinetOf(game)
  setKind(game, 'practice')
  const untouched = on(cabinet, other).options
  on(cabinet, mode)
  remember(cabinet, { options })
  expect(on(cabinet, other).options).toEqual(untouched)
  expect(on(cabinet, mode).options).toMatchObject(options)
})

it('leaves each card its own bots', () => {
  on(bisc, 'classic')
  arrange(bisc, [AN, { kind: 'builtin', name: '', bot: 'hard' }])
  expect(['turf', 'classic'].map((mode) => on(bisc, mode).seats[1]!.bot)).toEqual(['gentle', 'hard'])
})

it('gives each mode its own Practice save and its own unranked one', () => {
  const slots = [redshirt, arkanoid, horsechess].flatMap((cabinet) =>
    cabinet.game.modes.flatMap(({ id }) => {
      const plan = on(cabinet, id)
      const options = { ...plan.options, ship: 3, kit: false, startLevel: 2, playOn: true }
      return [freeSlot({ ...plan, purpose: 'practice' }), freeSlot({ ...plan, options })]
    }),
  )
  expect(new Set(slots).size).toBe(2 * (3 + 4 + 5))
})

it('opens every game as version 1.0 left it', () => {
  const file = new URL('../../fixtures/format-1-modes/data/settings.json', import.meta.url)
  const stored = JSON.parse(readFileSync(file, 'utf8'))
  withSettings(stored)
  const released = GAMES.filter(({ id }) => id in stored.setups)
  expect(released).toHaveLength(5)
  for (const { id, schemas } of released) {
    const { options, seats } = stored.setups[id]
    const { plan } = chosenFor(cabinetOf(id))
    const { mode, match, difficulty, enemies, algorithm, arena, mustCapture } = schemas.options.parse(options)
    const kept = JSON.stringify({ mode, match, difficulty, enemies, algorithm, arena, mustCapture })
    expect(plan.options).toMatchObject(JSON.parse(kept))
    for (const [index, seat] of chosenFor(cabinetOf(id)).seats.entries())
      if (plan.seats.length > 1 && seats[index].kind === 'builtin') expect(seat).toEqual(seats[index])
  }
})

it('starts another mode from version 1.0’s one setup, less what suited only the card that it was left on', () => {
  withSettings({ setups: { bisc: { options: { mode: 'turf', timeLimit: 60, firstTo: 1, size: 60 } } } })
  expect(chosenFor(bisc).plan.options).toMatchObject({ mode: 'turf', timeLimit: 60, size: 60 })
  expect(on(bisc, 'classic').options).toMatchObject({ timeLimit: 180, firstTo: 3, size: 60 })
})

function opened(cabinet: Cabinet, name: string) {
  openFor(cabinet, name)
  return chosenCard(cabinet).mode.id
}

it('opens on the mode that each player last started, and for a visitor as it was left', () => {
  on(redshirt, 'deep-space')
  rememberPlayed(redshirt, ['An', 'Player 1'])
  on(redshirt, 'classic')
  const names = ['Player 1', 'AN', 'Bình', 'Player 1']
  expect(names.map((name) => opened(redshirt, name))).toEqual(['classic', 'deep-space', 'voyage', 'voyage'])
})

it('opens on the mode of a player’s last score, if they have started none since', () => {
  const scores = [
    sampleScore('first', { board: 'arcade' }),
    sampleScore('second', { board: 'sprint' }),
    sampleScore('daily', { board: 'arcade', daily: '2026-01-02' }),
    sampleScore('other game', { game: 'redshirt', board: 'classic-instinct' }),
    sampleScore('other player', { name: 'Bình', board: null, mode: 'versus' }),
  ]
  useArcade.setState({ scores })
  expect(['An', 'Bình', 'Chi'].map((name) => opened(pacman, name))).toEqual(['sprint', 'versus', 'regular'])
  rememberPlayed(pacman, ['An'])
  expect(opened(pacman, 'An')).toBe('regular')
})
