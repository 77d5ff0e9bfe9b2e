import { describe, expect, test } from 'vitest'
import { idSchema } from '#shared/data/scores.ts'
import { GAMES } from '#shared/games/index.ts'
import { featTicks, readFeatRun } from './feat-runs.ts'

describe.each(GAMES)('$id', ({ id, goals }) => {
  test.each(Object.keys(goals?.feats ?? {}))('a recorded run earns %s on its last tick', (feat) => {
    const recording = readFeatRun(id, idSchema.parse(feat))
    expect(featTicks(recording).get(feat)).toBe(recording.ticks)
  })

  test('each medal takes more than the one before', () => {
    for (const { scores } of Object.values(goals?.medals ?? {}))
      expect(scores).toEqual([...new Set(scores)].sort((first, second) => first - second))
  })
})
