import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import { levelSchema, type Level } from '#shared/games/arkanoid/level.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { endlessLevel } from '#shared/games/arkanoid/levels/endless.ts'

const hitsOf = (level: Level) => level.reduce((sum, [, , type]) => sum + 1 + type, 0)

function expectTidy(level: Level) {
  expect(levelSchema.parse(level)).toEqual(level)
  expect(level.filter(([x, y]) => x < 0 || x > 175 || y < 30 || y > 270)).toEqual([])
  const overlapping = level.filter(([x, y], index) =>
    level.slice(0, index).some(([otherX, otherY]) => Math.abs(x - otherX) < 25 && Math.abs(y - otherY) < 10),
  )
  expect(overlapping).toEqual([])
}

test.each(CAMPAIGN.map((level, index) => ({ ...level, id: String(index + 1) })))(
  'level $id, $name, is tidy, and the slicer clears it with one ball',
  ({ bricks, id }) => {
    expectTidy(bricks)
    const run = playBots(game, { options: { level: id }, seed: 1, bots: ['slicer'], maxTicks: 20_000 })
    expect(run.standing.status).toBe('GAME_PASS')
  },
)

test('each quarter of the campaign takes more hits than the one before', () => {
  const quarters = [0, 6, 12, 18].map((from) =>
    hitsOf(CAMPAIGN.slice(from, from + 6).flatMap(({ bricks }) => bricks)),
  )
  expect(quarters).toEqual(quarters.toSorted((first, second) => first - second))
  expect(CAMPAIGN).toHaveLength(24)
})

test('on EASY the slicer gets through by its serves', () => {
  const options = { difficulty: 'EASY', level: '5' } as const
  expect(playBots(game, { options, seed: 1, bots: ['slicer'], maxTicks: 20_000 }).standing.status).toBe(
    'GAME_PASS',
  )
})

test('aiming clears levels sooner than catching does', () => {
  const [slicer, catcher] = ['slicer', 'catcher'].map(
    (bot) =>
      playBots(game, { options: { mode: 'campaign' }, seed: 1, bots: [bot], until: ({ level }) => level > 5 })
        .tick,
  )
  expect(slicer! * 1.5).toBeLessThan(catcher!)
})

test('endless levels are tidy, symmetric, and harder each time', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 80 }), (seed, number) => {
      const level = endlessLevel(seed, number)
      expectTidy(level)
      expect(new Set(level.map(([x, y, type]) => String([175 - x, y, type])))).toEqual(
        new Set(level.map(String)),
      )
      expect(hitsOf(endlessLevel(seed, number + 1))).toBeGreaterThan(hitsOf(level))
      expect(endlessLevel(seed, number)).toEqual(level)
    }),
    { seed: 1, numRuns: 150 },
  )
  expectTidy(endlessLevel(1, 10_000))
  expect(endlessLevel(1, 9)).not.toEqual(endlessLevel(2, 9))
})
