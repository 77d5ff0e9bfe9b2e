import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { tagSpots } from '#renderer/games/horsechess/hud/reasons.tsx'
import { withEvent } from '#renderer/games/horsechess/hud/ui-store.ts'
import { describeEvent, describeStuck, describeVerdict } from '#renderer/games/horsechess/names.ts'
import { lessons } from '#renderer/games/horsechess/setup/lessons.ts'
import { usualMinutes } from '#renderer/games/horsechess/setup/minutes.ts'
import { placePoint } from '#renderer/games/horsechess/sprites/layout.ts'
import { Beats } from '#renderer/games/horsechess/view/beats.ts'
import { isLive } from '#renderer/games/horsechess/view/trays.ts'
import { i18n } from '#renderer/i18n/texts.ts'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat, playBots } from '#shared/engine/bots.ts'
import { ARRIVAL, COLOURS } from '#shared/games/horsechess/board.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { judge, stuckHorses } from '#shared/games/horsechess/moves.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import { USES, type Dice, type Event } from '#shared/games/horsechess/state.ts'
import { squarePoint } from '#shared/games/horsechess/track.ts'
import { newMatch, position, step } from '#tests/shared/games/horsechess/scenario.ts'
import { startOf } from '#tests/shared/games/start.ts'

const seats = ['An', '<b>{{die}}', 'Châu'].map(builtinSeat)
const PLAYED_ON = { match: 'quick', players: 3, doubles: true, playOn: true } as const

function wholeMatch() {
  const events: Event[] = []
  const { state } = playBots(game, {
    options: PLAYED_ON,
    seed: 2,
    bots: ['classic', 'classic', 'classic'],
    onEvent: (event) => events.push(event),
  })
  return { events, state }
}

test('the track is a closed line of neighbouring cells on a grid of 13 by 13', () => {
  const cells = range(48).map((square) => [squarePoint(square).x + 6, squarePoint(square).y + 6] as const)
  expect([0, 5, 10, 11, 12].map((square) => cells[square])).toEqual([
    [5, 0],
    [5, 5],
    [0, 5],
    [0, 6],
    [0, 7],
  ])
  expect(new Set(cells.map(String)).size).toBe(48)
  cells.forEach(([x, y], square) => {
    const [lastX, lastY] = cells.at(square - 1)!
    expect(Math.abs(x - lastX) + Math.abs(y - lastY)).toBe(1)
  })
})

test.each(COLOURS)('the home steps of %s lead inward from its arrival', (colour) => {
  const points = range(7).map((up) => placePoint(colour, ARRIVAL + up))
  points.slice(1).forEach(({ x, y }, below) => {
    expect(Math.hypot(x, y)).toBeLessThan(Math.hypot(points[below]!.x, points[below]!.y))
    expect(Math.hypot(x - points[below]!.x, y - points[below]!.y)).toBeLessThan(1)
  })
})

test('showing a match event by event arrives at the match itself', () => {
  const { events, state } = wholeMatch()
  const { places, scores, log, phase, finishers } = state
  expect(events.reduce(withEvent, newMatch(PLAYED_ON))).toMatchObject({
    places,
    scores,
    log,
    phase,
    finishers,
  })
})

test('every event has its own words in both languages, and a name stays as it was typed', async () => {
  onTestFinished(async () => {
    await i18n.changeLanguage('en')
  })
  const { events } = wholeMatch()
  expect(new Set(events.map(({ type }) => type)).size).toBe(9)
  const english = events.map((event) => describeEvent(event, seats))
  await i18n.changeLanguage('vi')
  events.forEach((event, index) => {
    const lines = [english[index]!, describeEvent(event, seats)]
    expect(lines[1]).not.toBe(lines[0])
    for (const line of lines) {
      expect(line).toContain(seats[event.seat]!.name)
      expect(line.replaceAll(seats[1]!.name, '')).not.toContain('{{')
    }
  })
})

test('a horse says what it would do, or why it cannot move', () => {
  const state = position({ blue: [10, 45, step(3)], yellow: [1] }, [5, 3])
  const says = (horse: number, use: 'FIRST' | 'SECOND') =>
    describeVerdict(judge(state, horse, use), state, ['An', 'Bình'].map(builtinSeat))
  expect([...range(4).map((horse) => says(horse, 'FIRST')), says(0, 'SECOND')]).toEqual([
    'Blocked by Bình’s horse 1',
    'Would overshoot: 2 to the arrival',
    'Needs a 4 on one die to climb',
    'Needs a 6 on one die',
    'Captures Bình’s horse 1',
  ])
})

test('the log gives each reason once, with the horses that have it', () => {
  const state = position({ blue: [-1, 45] }, [5, 3])
  expect(describeStuck(stuckHorses(state), state, seats)).toEqual([
    'Horses 1, 3, 4: Needs a 6 on one die',
    'Horse 2: Would overshoot: 2 to the arrival',
  ])
})

test.each<[Partial<Options>, Dice, string[]]>([
  [{ match: 'family' }, [6, 2], ['Needs a pair or 1 and 6', 'Needs a 4 on one die to climb']],
  [{ match: 'family' }, [2, 2], ['Leaves by both dice: choose the sum', 'Needs a 4 on one die to climb']],
  [{ match: 'one-die' }, [2, 0], ['Needs a 1 or a 6', 'Needs a 4 to climb']],
  [{ leave: 'one-or-six' }, [2, 3], ['Needs a 1 or a 6 on one die', 'Needs a 4 on one die to climb']],
  [{ mustCapture: true }, [6, 5], ['A capture comes first', 'Needs a 4 on one die to climb']],
])('under %o, with %o, the reasons follow the rules', (options, dice, reasons) => {
  const state = position({ blue: [-1, step(3), 10], yellow: [3] }, dice, options)
  expect([0, 1].map((horse) => describeVerdict(judge(state, horse, 'FIRST'), state, seats))).toEqual(reasons)
})

test.each<[Partial<Options>, string[]]>([
  [{}, ['a 6 on one die to bring a horse out.', 'or their sum', 'steps 3 to 6']],
  [{ match: 'family', horses: 3 }, ['a pair or 1 and 6 to bring a horse out and roll again', 'steps 4 to 6']],
  [{ match: 'one-die', again: 'six' }, ['Move by the die', 'Roll again on a 6']],
  [{ match: 'dash', mustCapture: true }, ['you must', 'any die takes you home', '2 horses in home']],
])('the lessons of %o tell its rules', (options, phrases) => {
  const told = lessons(startOf(game, options).rules).map(({ text }) => text)
  for (const phrase of phrases) expect(told.join(' ')).toContain(phrase)
})

test('the tags of horses that crowd together never cover each other', () => {
  const crowds = fc.tuple(fc.constantFrom(...COLOURS), fc.nat(47), fc.subarray(range(7), { maxLength: 4 }))
  const areApart = fc.property(crowds, ([colour, first, gaps]) => {
    const points = gaps.map((gap) => placePoint(colour, first + gap))
    const spots = tagSpots(points, points)
    return spots.every(({ x, y }, index) =>
      spots.slice(0, index).every((other) => Math.abs(x - other.x) >= 2.4 || Math.abs(y - other.y) >= 0.56),
    )
  })
  fc.assert(areApart, { seed: 1, numRuns: 2000 })
})

test('a long frame plays every beat that it covers, each to its end', () => {
  const seen: unknown[] = []
  const beat = (name: string) => ({
    seconds: 1,
    begin: () => seen.push(name),
    update: (share: number) => seen.push(share),
  })
  const beats = new Beats()
  beats.play([beat('first'), beat('second'), beat('third')])
  beats.advance(0.5)
  beats.advance(1.75)
  expect(seen).toEqual(['first', 0.5, 1, 'second', 1, 'third', 0.25])
  expect(beats.isPlaying).toBe(true)
  beats.advance(1)
  expect(beats.isPlaying).toBe(false)
})

test('equal rules get equal minutes on every card', () => {
  const minutes = (options: Partial<Options>) => usualMinutes(game.schemas.options.parse(options))
  const oneDie = { dice: 1, leave: 'one-or-six', again: 'one-or-six' } as const
  expect([minutes({ match: 'one-die' }), minutes({ match: 'family', dice: 1 }), minutes(oneDie)]).toEqual([
    80, 80, 80,
  ])
  expect(minutes({ horses: 2 })).toBeLessThan(minutes({ horses: 2, playOn: true }))
})

test('the tray dims a die that no horse can use', () => {
  const state = position({ blue: [], red: [] }, [2, 6])
  expect(USES.filter((use) => isLive(state, 0, use))).toEqual(['SECOND'])
  expect(USES.filter((use) => isLive(state, 1, use))).toEqual([])
})
