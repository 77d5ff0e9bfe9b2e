import fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { idSchema } from '#shared/data/scores.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { optionsFor, seatCount, type Game } from '#shared/engine/game.ts'
import { readLeaderboard, writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { flagsOf } from '#shared/engine/mode.ts'
import { game as example } from '#shared/games/example/game.ts'
import { GAMES } from '#shared/games/index.ts'
import { PERSON } from './counter.ts'

/** Some of a game's options, with any values that their schemas list or bound. */
function someOptions(game: Game) {
  const { properties } = z.toJSONSchema(game.schemas.options, { unrepresentable: 'any' })
  const fields = Object.entries(properties!).flatMap(([key, { type, enum: values, minimum, maximum }]) => {
    if (values) return [[key, fc.constantFrom(...values)]]
    if (type === 'integer') return [[key, fc.integer({ min: minimum, max: Math.min(maximum, minimum + 5) })]]
    return type === 'boolean' ? [[key, fc.boolean()]] : []
  })
  return fc.subarray(fields).chain((chosen) => fc.record(Object.fromEntries(chosen)))
}

const MODES = [...GAMES, example].flatMap((game) => game.modes.map((mode) => ({ game, mode })))

test.each(MODES.filter(({ mode }) => mode.ranking))(
  'every leaderboard of $game.id $mode.id is read as that mode’s, with options that rank on it',
  ({ game, mode }) => {
    const bots = fc.array(fc.constantFrom(...game.botNames), { minLength: 3, maxLength: 3 })
    const holds = fc.property(someOptions(game), bots, (chosen, names) => {
      const options = game.schemas.options.safeParse({ ...chosen, ...flagsOf(mode) }).data
      fc.pre(options !== undefined)
      const seats = [PERSON, ...names.map(builtinSeat)].slice(0, seatCount(game, options))
      const id = writeLeaderboard(game, options, seats)
      fc.pre(id !== undefined)
      const read = readLeaderboard(game, idSchema.parse(id))!
      expect(read.mode).toBe(mode)
      const { players } = options
      expect(writeLeaderboard(game, optionsFor(game, mode, { ...read.division, players }), seats)).toBe(id)
    })
    fc.assert(holds, { seed: 1, numRuns: 40 })
  },
)

test.each(GAMES)('an id that no mode of $id writes is read as none', (game) => {
  for (const id of ['daily', 'sprint-2', '40-hard-moon']) expect(readLeaderboard(game, id)).toBeUndefined()
})
