import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, it, vi } from 'vitest'
import { cardOf } from '#renderer/cabinet.ts'
import { cabinet } from '#renderer/games/bisc/cabinet.ts'
import { hurry } from '#renderer/games/bisc/hud/hurry.ts'
import { MeanShare } from '#renderer/games/bisc/hud/summary.tsx'
import { Grid } from '#renderer/games/bisc/sprites/grid.ts'
import { glideOf, headPoint, trailCorners } from '#renderer/games/bisc/view/motion.ts'
import { brinkOf, huntersOf } from '#renderer/games/bisc/view/threats.ts'
import { describeLeaderboard, describeSave } from '#renderer/play/describe.ts'
import type { SaveSummary } from '#shared/data/saves.ts'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { game } from '#shared/games/bisc/game.ts'
import { ARENAS, type Options } from '#shared/games/bisc/options.ts'
import { arena, play, played, tick } from '#tests/shared/games/bisc/scenario.ts'

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

it('glides a head at an even pace across ticks and steps', () => {
  const state = arena('A... .... B...')
  const places = range(8).flatMap(() => {
    tick(state)
    return [0, 0.5].map((share) => headPoint(new Grid(4, 8), state.players[0]!, glideOf(state, share)).x)
  })
  expect(places).toEqual(range(16).map((index) => 4 + index))
})

it('draws a trail from the edge of the land, round its corners, to the head', () => {
  const state = played('A..... ...... ...... Bbbbbb', 'RRRDD', 'RRRRR')
  const corners = trailCorners(new Grid(6, 10), state, 0, 0.5).map(({ x, y }) => `${x},${y}`)
  expect(corners).toEqual(['10,5', '15,5', '35,5', '35,20'])
})

it('hurries only once every person has been out for two seconds', () => {
  const person: Seat = { kind: 'person', name: 'An' }
  const bot = builtinSeat('easy')
  const state = arena('A..... B..... C.....', { speed: 1 })
  play(state, 'U.', 'RR', 'RR')
  expect(hurry(state, [person, bot, bot])).toBe(1)
  play(state, '.', 'R', 'R')
  expect(hurry(state, [person, bot, bot])).toBeGreaterThan(1)
  expect(hurry(state, [person, person, bot])).toBe(1)
  expect(hurry(state, [bot, bot, bot])).toBe(1)
})

const leaderboardName = (board: string) => describeLeaderboard(cabinet, { board })
const parse = (options: object) => game.schemas.options.parse(options)

it('names every part of a board', () => {
  expect(leaderboardName('60-hard-speed12-time0-land')).toBe(
    'Classic · 60×60 · vs Hard · 12 cells/s · No limit · Most land',
  )
})

it('names the leaderboards of Turf, teams and arenas', () => {
  expect(leaderboardName('40-keen-turf-fort-teams-easy')).toBe(
    'Turf 2v2 · Fort · 40×40 · vs Keen · with Easy',
  )
})

it('breaks a trail at a gate', () => {
  const state = played('...... =A...= Bbbbbb', 'LLL', 'RRR')
  const corners = trailCorners(new Grid(6, 10), state, 0, 1).map(({ x, isLeap }) => (isLeap ? `to ${x}` : x))
  expect(corners).toEqual([10, 5, 0, 'to 60', 55, 45])
})

it.each([
  ['near', '........', 1],
  ['behind a wall', '#######.', 0],
])('warns of a rival by the steps that they need, when they are %s', (_, between, count) => {
  const state = played(`A....... ${between} bbbbB... ........`, 'RRR', 'LLL')
  state.owners[state.options.size - 4] = 0
  expect(huntersOf(state, 0)).toHaveLength(count)
})

it('warns of the border half a second ahead, but not of a gate, nor along the border', () => {
  const picture = `${'.'.repeat(12)} =.....A....= ......B..... C...........`
  const state = played(picture, 'R', 'R', 'D')
  expect([0, 1, 2].map((seat) => brinkOf(state, seat))).toEqual([undefined, 35, undefined])
})

it.each<[Partial<Options>, number]>([
  [{ firstTo: 3 }, 4],
  [{ timeLimit: 0 }, 1],
  [{ mode: 'turf', timeLimit: 600 }, 10],
  [{ mode: 'turf', timeLimit: 30, firstTo: 3 }, 2],
])('says that a match with %o takes %i minutes', (options, minutes) => {
  expect(cardOf(cabinet, options).minutes(parse(options))).toBe(minutes)
})

it('explains a match’s ranked share by the rounds that were won, and not a single round’s', () => {
  const summary = (firstTo: 1 | 3) => {
    const state = arena('A......... B.........', { firstTo })
    state.phase = 'over'
    state.results = [
      { winner: 0, scores: [10, 5] },
      { winner: 1, scores: [90, 5] },
      { winner: 0, scores: [20, 5] },
      { winner: 0, scores: [40, 5] },
    ].slice(firstTo === 1 ? -1 : 0)
    return renderToStaticMarkup(createElement(MeanShare, { state }))
  }
  expect(summary(3)).toContain('counts as 23.33%, the average of the rounds won: 10.0% · 20.0% · 40.0%.')
  expect(summary(1)).toBe('')
})

it.each([
  ['classic', 'Head-on, both are out'],
  ['turf', 'In the last 20 seconds'],
] as const)('keeps all the lessons of %s beside those of partners and arenas', (mode, rule) => {
  const told = (options: Partial<Options>) =>
    cardOf(cabinet, { mode, ...options })
      .setup.lessons(parse({ mode, ...options }))
      .map(({ text }) => text)
  expect(told({}).join()).toContain(rule)
  for (const layout of ARENAS) {
    expect(told({ teams: true, arena: layout })).toEqual(expect.arrayContaining(told({})))
    expect(told({ teams: true, arena: layout }).join()).toContain('scores add up')
  }
})

it('counts a saved game’s land in cells, and another game’s score in points', () => {
  const save = { isPractice: true, score: 45, seconds: 12, marks: {} } as SaveSummary
  expect(describeSave({ ...save, game: 'bisc' })).toBe('Practice · 45 cells · 0:12')
  expect(describeSave({ ...save, game: 'pacman' })).toBe('Practice · 45 points · 0:12')
})
