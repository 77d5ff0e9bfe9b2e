import { describe, expect, test } from 'vitest'
import { targetOf } from '#shared/data/medals.ts'
import { idSchema } from '#shared/data/scores.ts'
import { featsOf, medalsOf } from '#shared/data/trophies.ts'
import type { Mark } from '#shared/engine/goals.ts'
import { GAMES } from '#shared/games/index.ts'
import { featTicks, readFeatRun } from './feat-runs.ts'

describe.each(GAMES)('$id', (game) => {
  test.each(featsOf(game))('a recorded run earns %s on its last tick', (feat) => {
    const recording = readFeatRun(game.id, idSchema.parse(feat))
    expect(featTicks(recording).get(feat)).toBe(recording.ticks)
  })

  test('of two medals that go by the same thing, the higher takes more', () => {
    const rung = (mark: Mark) => game.botNames.indexOf('rival' in mark ? mark.rival! : '')
    const pairs = Object.values(medalsOf(game)).flatMap(({ marks }) => [marks.slice(0, 2), marks.slice(1)])
    const faulty = pairs.filter(
      ([lower, higher]) =>
        Object.keys(lower!)[0] === Object.keys(higher!)[0] &&
        targetOf(lower!) >= targetOf(higher!) &&
        rung(lower!) >= rung(higher!),
    )
    expect(faulty).toEqual([])
  })
})
