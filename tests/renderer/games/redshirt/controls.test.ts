import { expect, test } from 'vitest'
import { act } from '#renderer/games/redshirt/controls.ts'
import { Scenario } from '#tests/shared/games/redshirt/scenario.ts'

function holding(active: string[], ticks: number) {
  const run = new Scenario().alone().place([2, 20])
  for (let tick = 0; tick < ticks; tick++) run.play(1, act({ pressed: undefined, active }, run.state))
  return run.position
}

test('with two keys held he runs on until the later one can turn him', () => {
  expect(holding(['UP', 'RIGHT'], 200)).toEqual([8, 18])
})

test('with opposite keys held he rests at the wall', () => {
  expect([holding(['LEFT', 'RIGHT'], 40), holding(['LEFT', 'RIGHT'], 48)]).toEqual([
    [1, 20],
    [1, 20],
  ])
})

test('a press of the kit acts once, and holding its key does not stop him', () => {
  const { state } = new Scenario({ mode: 'voyage', kit: true })
  const active = ['FIRE', 'LEFT']
  expect([act({ pressed: 'FIRE', active }, state), act({ pressed: undefined, active }, state)]).toEqual([
    'FIRE',
    'LEFT',
  ])
})
