import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtinSeat, playBots, seatBots } from '#shared/engine/bots.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { LOG_LENGTH } from '#shared/games/horsechess/log.ts'
import type { Event, State } from '#shared/games/horsechess/state.ts'

// The checks count for themselves, apart from the rules' own helpers.
const STARTS = { blue: 0, yellow: 12, green: 24, red: 36 }
const LONGEST_MATCH = 20_000

function spotsOf({ colours, places }: State): string[] {
  return colours.flatMap((colour, seat) =>
    places[seat]!.map((place, horse) => {
      if (place === -1) return `${colour} nest ${horse}`
      return place < 48 ? `track ${(STARTS[colour] + place) % 48}` : `${colour} home ${place - 47}`
    }),
  )
}

function follow(book: Pick<State, 'places' | 'scores'>, event: Event) {
  if (event.type === 'moved') {
    if (book.places[event.seat]![event.horse] !== event.from) throw new Error('A horse moved unseen')
    if (event.to > 53) throw new Error('A horse left the board')
    book.places[event.seat]![event.horse] = event.to
    if (event.from >= 47) book.scores[event.seat]! += event.from === 47 ? event.pips : 1
  }
  if (event.type === 'captured') {
    book.places[event.victim.seat]![event.victim.horse] = -1
    book.scores[event.seat]! += 2
    book.scores[event.victim.seat]! -= 2
  }
}

test.each([2, 3, 4])(
  'matches of %i: one horse a square, none lost, scores equal to the events, and an end',
  (players) => {
    const each = { minLength: players, maxLength: players }
    const setups = fc.record({
      seed: fc.nat(),
      colours: fc.shuffledSubarray(Object.keys(STARTS), each),
      bots: fc.array(fc.constantFrom(...Object.keys(game.bots)), each),
      match: fc.constantFrom('standard', 'quick'),
      doubles: fc.boolean(),
    })
    const holds = fc.property(setups, ({ seed, bots, ...options }) => {
      const run = new Run(game, {
        seed,
        seats: bots.map(builtinSeat),
        options: game.schemas.options.parse({ players, ...options }),
      })
      const decide = seatBots(run)
      const book = structuredClone({ places: run.state.places, scores: run.state.scores })
      while (!run.isOver && run.tick < LONGEST_MATCH) {
        run.step(decide(), (event) => follow(book, event))
        if (new Set(spotsOf(run.state)).size !== 4 * players)
          throw new Error(`Horses share a square at ${run.tick}`)
      }
      expect(run.isOver).toBe(true)
      expect(run.state).toMatchObject(book)
      expect(run.state.log.length).toBeLessThanOrEqual(LOG_LENGTH)
      expect(JSON.parse(JSON.stringify(run.state))).toEqual(run.state)
    })
    fc.assert(holds, { seed: 4, numRuns: 30 })
  },
)

test('a recording plays back to the same end', () => {
  const run = playBots(game, { seed: 3, bots: ['random', 'classic', 'expert'] })
  const replay = Run.from(game, run.recording())
  replay.playBackTo(run.tick)
  expect(replay.state).toEqual(run.state)
})
