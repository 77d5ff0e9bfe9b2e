import { describe, expect, test } from 'vitest'
import { idSchema } from '#shared/data/scores.ts'
import { featsOf, medalsOf } from '#shared/data/trophies.ts'
import { GAMES } from '#shared/games/index.ts'
import { featTicks, readFeatRun } from './feat-runs.ts'

describe.each(GAMES)('$id', (game) => {
  test.each(featsOf(game))('a recorded run earns %s on its last tick', (feat) => {
    const recording = readFeatRun(game.id, idSchema.parse(feat))
    expect(featTicks(recording).get(feat)).toBe(recording.ticks)
  })

  test('each medal takes more than the one before', () => {
    for (const { scores } of Object.values(medalsOf(game)))
      expect(scores).toEqual([...new Set(scores)].sort((first, second) => first - second))
  })
})
