import { expect, it, vi } from 'vitest'
import { CABINETS, cabinetOf } from '#renderer/games/index.ts'
import { isUsual, lastPlayedOn, listsOf } from '#renderer/screens/scores/lists.ts'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { optionsFor, seatCount } from '#shared/engine/game.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

const pacman = cabinetOf('pacman')
const LABYRINTH = 'labyrinth-21x21-prim'

/** Where a person ranks against the usual bots, with these changes to what the card starts with. */
function placingOf(id: string, modeId: string, changes = {}) {
  const { game, cards } = cabinetOf(id)
  const { mode, setup } = cards.find((card) => card.mode.id === modeId)!
  const options = optionsFor(game, mode, { ...setup.initial, ...changes })
  const seats = range(seatCount(game, options)).map((seat) =>
    seat === 0 ? ({ kind: 'person', name: 'An' } as const) : builtinSeat(game.usualBot),
  )
  return { board: writeLeaderboard(game, options, seats) ?? null }
}

it.each(CABINETS)('shows the leaderboard that each ranked card of $game.id starts on', (cabinet) => {
  const { id, modes } = cabinet.game
  const apart = modes.filter((mode) => mode.ranking && !isUsual(cabinet, placingOf(id, mode.id)))
  expect(apart.map((mode) => mode.id)).toEqual([])
})

it.each([
  ['arkanoid', 'deluxe', { difficulty: 'HARD', players: 2 }, true],
  ['redshirt', 'voyage', { enemies: 'tactical' }, true],
  ['bisc', 'turf', { players: 3 }, true],
  ['redshirt', 'voyage', { kit: false }, false],
  ['redshirt', 'voyage', { ship: 3 }, false],
  ['bisc', 'turf', { size: 100 }, false],
  ['bisc', 'classic', { timeLimit: 600 }, false],
  ['pacman', 'regular', { style: 'labyrinth' }, false],
  ['pacman', 'regular', { overflowBug: true }, false],
  ['horsechess', 'standard', { doubles: true }, false],
])('tells a difficulty from another setting: %s %s with %j', (id, mode, changes, isShown) => {
  const placing = placingOf(id, mode, changes)
  expect(placing.board).not.toBeNull()
  expect(isUsual(cabinetOf(id), placing)).toBe(isShown)
})

it('lists every ranked run once: card by card, other settings together, and then the days from the latest back', () => {
  const lists = listsOf(pacman, [
    { board: 'arcade', daily: '2026-01-01' },
    { board: 'of-a-later-release' },
    { board: 'sprint' },
    { board: LABYRINTH },
    { board: 'arcade', daily: '2026-01-02' },
    { board: 'arcade', hasTypedSeed: true },
    { board: 'arcade', slowedTo: 50 },
    { board: 'arcade' },
    { board: null },
  ])
  expect(
    lists.map(({ isApart, placings }) => [isApart, ...placings.map(({ daily, board }) => daily ?? board)]),
  ).toEqual([
    [false, 'arcade'],
    [true, 'arcade', LABYRINTH],
    [false, 'sprint'],
    [true, 'of-a-later-release'],
    [false, '2026-01-02'],
    [false, '2026-01-01'],
  ])
  expect(new Set(lists.map(({ key }) => key)).size).toBe(lists.length)
})

it('gives the shelf the usual leaderboard that was last played, and another only if there is none', () => {
  const last = (...runs: object[]) =>
    lastPlayedOn(
      pacman,
      runs.map((run) => ({ game: 'pacman', board: 'arcade', ...run })),
    )?.board
  expect(last({}, { board: 'sprint' }, {}, { board: LABYRINTH })).toBe('arcade')
  expect(last({ board: 'sprint' }, { daily: '2026-01-02' }, { hasTypedSeed: true })).toBe('sprint')
  expect(last({ board: LABYRINTH }, { board: null })).toBe(LABYRINTH)
  expect(last({ game: 'bisc' })).toBeUndefined()
})
