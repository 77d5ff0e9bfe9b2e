import { expect, it } from 'vitest'
import type { Cabinet } from '#renderer/cabinet.ts'
import { again, type Plan } from '#renderer/play/plan.ts'
import { dailyChallenge } from '#shared/data/daily.ts'
import { GAMES } from '#shared/games/index.ts'

const person = { kind: 'person', name: 'A' } as const

it.each(GAMES)("plays today's challenge of $id again, never a past one", (game) => {
  const plan: Plan = {
    ...dailyChallenge(game, '2026-03-01', person),
    cabinet: { game } as Cabinet,
    purpose: 'play',
    marks: { daily: '2026-03-01', slowedTo: 50 },
  }
  for (const today of ['2026-03-01', '2026-03-02']) {
    const { seed, options, seats, marks } = again(plan, today)
    expect({ seed, options, seats }).toEqual(dailyChallenge(game, today, person))
    expect(marks).toEqual({ daily: today })
  }
})

it('keeps a typed seed, and no other', () => {
  const plan = { seed: -1, marks: {} } as Plan
  expect(again(plan).seed).not.toBe(-1)
  expect(again({ ...plan, marks: { hasTypedSeed: true } }).seed).toBe(-1)
})
