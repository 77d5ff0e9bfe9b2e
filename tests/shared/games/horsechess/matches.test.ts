import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { botSource, builtinSeat, playBots } from '#shared/engine/bots.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { recordingSchema } from '#shared/engine/recording.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { legalMoves } from '#shared/games/horsechess/moves.ts'
import { LEAVING_ROLLS, REPEATING_ROLLS, type HouseRules } from '#shared/games/horsechess/rules.ts'
import { hasFinished } from '#shared/games/horsechess/scoring.ts'
import { LOG_LENGTH, type Dice, type Event, type State } from '#shared/games/horsechess/state.ts'
import { newMatch } from './scenario.ts'

const MATCHES = game.modes.map(({ id }) => id)

// The checks count for themselves, apart from the rules' own helpers.
const STARTS = { blue: 0, yellow: 12, green: 24, red: 36 }
const LONGEST_MATCH = 50_000
const ENDINGS = [
  { match: 'family', finishers: [0], scores: [20, 8] },
  { match: 'one-die', finishers: [0], scores: [26, 3] },
  { match: 'dash', finishers: [3, 2, 1], scores: [2, 13, 11, 13] },
]

function spotsOf({ colours, places }: State): string[] {
  return colours.flatMap((colour, seat) =>
    places[seat]!.map((place, horse) => {
      if (place === -1) return `${colour} nest ${horse}`
      return place < 48 ? `track ${(STARTS[colour] + place) % 48}` : `${colour} home ${place - 47}`
    }),
  )
}

function follow(book: Pick<State, 'places' | 'scores'>, event: Event, { phase }: State) {
  if (event.type === 'moved') {
    if (book.places[event.seat]![event.horse] !== event.from) throw new Error('A horse moved unseen')
    if (event.to > 53) throw new Error('A horse left the board')
    book.places[event.seat]![event.horse] = event.to
    if (event.from >= 47) book.scores[event.seat]! += event.to - event.from
  }
  if ((event.type === 'won' || event.type === 'placed') && phase !== 'over')
    book.places[event.seat] = book.places[event.seat]!.map((place) => (place < 48 ? -1 : place))
  if (event.type === 'captured') {
    book.places[event.victim.seat]![event.victim.horse] = -1
    book.scores[event.seat]! += 2
    book.scores[event.victim.seat]! -= 2
  }
}

/** Plays to the end, and checks on the way that horses never share a square or move unseen. */
function playThrough(seed: number, bots: string[], chosen: object): State {
  const options = game.schemas.options.parse({ ...chosen, players: bots.length })
  const run = new Run(game, { seed, seats: bots.map(builtinSeat), options })
  const book = structuredClone({ places: run.state.places, scores: run.state.scores })
  const loop = new MatchLoop(run, {
    sources: bots.map((_, seat) => botSource(run, seat)),
    listeners: [{ onTick: (events) => events.forEach((event) => follow(book, event, run.state)) }],
    maxTicks: LONGEST_MATCH,
  })
  while (loop.step()) {
    if (new Set(spotsOf(run.state)).size !== run.state.rules.horses * bots.length)
      throw new Error(`Horses share a square at ${run.tick}`)
  }
  expect(run.isOver).toBe(true)
  expect(run.state).toMatchObject(book)
  return run.state
}

const houseRules = fc.record(
  {
    dice: fc.constantFrom(1, 2),
    leave: fc.constantFrom(...LEAVING_ROLLS),
    again: fc.constantFrom(...REPEATING_ROLLS),
    horses: fc.integer({ min: 1, max: 4 }),
    headStart: fc.boolean(),
    mustCapture: fc.boolean(),
    exactArrival: fc.boolean(),
    playOn: fc.boolean(),
  } satisfies Record<keyof HouseRules, unknown>,
  { requiredKeys: [] },
)

test.each(MATCHES)('%s, under any house rules and with any machines, keeps its books and ends', (match) => {
  const setups = fc.record({
    seed: fc.nat(),
    colours: fc.shuffledSubarray(Object.keys(STARTS)),
    bots: fc.array(fc.constantFrom(...game.botNames), { minLength: 2, maxLength: 4 }),
    doubles: fc.boolean(),
    rules: houseRules,
  })
  const holds = fc.property(setups, ({ seed, bots, rules, ...options }) => {
    const state = playThrough(seed, bots, { match, ...options, ...rules })
    expect(state.finishers).toHaveLength(rules.playOn ? bots.length - 1 : 1)
    expect(state.log.length).toBeLessThanOrEqual(LOG_LENGTH)
    expect(JSON.parse(JSON.stringify(state))).toEqual(state)
  })
  fc.assert(holds, { seed: 4, numRuns: 20 })
})

// Horses go back only by a capture, so a position with a move for some roll is never a dead end.
test('under any house rules, in any position, somebody can move by some roll', () => {
  const faces = [1, 2, 3, 4, 5, 6]
  // Crowded round the starts and the homes, where horses jam.
  const place = fc.constantFrom(-1, 0, 1, 10, 11, 12, 23, 24, 35, 36, 45, 46, 47, 48, 49, 50, 51, 52, 53)
  const herds = fc.array(fc.array(place, { minLength: 4, maxLength: 4 }), { minLength: 2, maxLength: 4 })
  const holds = fc.property(fc.constantFrom(...MATCHES), houseRules, herds, (match, chosen, wanted) => {
    const state = newMatch({ match, ...chosen, players: wanted.length })
    const { rules } = state
    state.places = state.places.map((places) => places.map(() => -1))
    state.places.forEach((places, seat) => {
      for (const horse of places.keys()) {
        const to = wanted[seat]![horse]!
        places[horse] = to > 47 && rules.home === 'open' ? 53 - places.filter((at) => at > 47).length : to
        if (new Set(spotsOf(state)).size < spotsOf(state).length || hasFinished(rules, places))
          places[horse] = -1
      }
    })
    const rolls = faces.flatMap((first) =>
      (rules.dice === 1 ? [0] : faces).map((second): Dice => [first, second]),
    )
    return state.places.some((_, seat) =>
      rolls.some((unplayed) => legalMoves({ ...state, seat, unplayed }).length > 0),
    )
  })
  fc.assert(holds, { seed: 4, numRuns: 2000 })
})

test.each(ENDINGS)('the recorded match of $match ends as it did', ({ match, ...ending }) => {
  const file = new URL(`../../../fixtures/horsechess/${match}.json`, import.meta.url)
  const run = Run.from(game, recordingSchema.parse(JSON.parse(readFileSync(file, 'utf8'))))
  run.playBackTo(run.length)
  expect(run.state).toMatchObject({ match, phase: 'over', ...ending })
})

test('a recording plays back to the same end', () => {
  const run = playBots(game, { seed: 3, bots: ['random', 'classic', 'expert'] })
  const replay = Run.from(game, run.recording())
  replay.playBackTo(run.tick)
  expect(replay.state).toEqual(run.state)
})
