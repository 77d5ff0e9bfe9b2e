import { expect, it } from 'vitest'
import { z } from 'zod'
import { range } from '#shared/engine/basics.ts'
import { defineGame } from '#shared/engine/game.ts'
import { defineMode } from '#shared/engine/mode.ts'
import { Run } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'

/** Adds up what its one seat says. From an odd total there is only one thing to say. */
const mode = defineMode<object, { total: number }, string, never>({
  id: 'adding',
  about: '',
  actions: ['1', '2'],
  pace: () => 'turn-based',
  start: () => ({ total: 0 }),
  step(state, [action]) {
    if (action === 'BOOM') throw new Error('Boom')
    state.total += Number(action) || 0
  },
  standing: ({ total }) => ({ status: 'GAME_ALIVE', scores: [total], winner: null, toAct: [0] }),
  scene: (state) => state,
  commands: ({ total }) => (total % 2 === 0 ? ['1', '2'] : ['1']),
  bots: { one: { create: () => ({ act: () => '1' }) } },
})
const adding = defineGame({ id: 'adding', rulesVersion: 1, options: z.object({}), modes: [mode] })

function played(actions: string[]) {
  const run = new Run(adding, { options: {}, seed: 0, seats: [{ kind: 'person', name: 'A' }] })
  const timeline = new Timeline(run)
  for (const action of actions) {
    run.step([action])
    timeline.note()
  }
  return { run, timeline }
}

it('seeks anywhere in a long run with a bounded number of keyframes', () => {
  const { run, timeline } = played(range(200_000).map(() => '1'))
  expect(timeline.keyframes.length).toBeLessThanOrEqual(400)
  for (const tick of [199_999, 0, 123_457, 123_456, 200_000]) {
    timeline.seek(tick)
    expect(run.state.total).toBe(tick)
  }
  timeline.seek(-5)
  expect(run.tick).toBe(0)
})

it('never returns to a future that was rewound', () => {
  const { run, timeline } = played(range(500).map(() => '1'))
  timeline.rewindTo(10)
  for (const _ of range(490)) run.step(['2'])
  timeline.seek(0)
  timeline.seek(500)
  expect(run.state.total).toBe(10 + 2 * 490)
})

it('undoes to the last real choice, past forced moves and idle steps', () => {
  const { run, timeline } = played(['2', '1', '1', 'NONE'])
  expect(timeline.lastDecision([0])).toBe(1)
  expect(run.tick).toBe(4)
  expect(played(['NONE']).timeline.lastDecision([0])).toBeUndefined()
})

it('does not record a step whose rules threw', () => {
  const { run } = played(['1'])
  expect(() => run.step(['BOOM'])).toThrow('Boom')
  expect(run.recording()).toMatchObject({ ticks: 1, actions: ['1'] })
})
