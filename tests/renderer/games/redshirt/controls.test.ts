import { expect, test } from 'vitest'
import { act, KIT_SCHEME } from '#renderer/games/redshirt/controls.ts'
import { buttonsOf, keysOf } from '#renderer/input/bindings.ts'
import { PAD } from '#renderer/input/controls.ts'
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

test('the kit leaves alone the keys and buttons with which the player steers, pauses or rewinds', () => {
  const bindings = {
    keys: { 'steering.UP': ['ArrowUp', 'KeyE'], 'in-game.pause': ['Space', 'KeyP'] },
    padButtons: { own: { 'in-game.rewind': [PAD.leftShoulder] } },
  }
  expect(['FIRE', 'SHUT'].map((tool) => keysOf(bindings, KIT_SCHEME, tool))).toEqual([['KeyF'], ['KeyX']])
  expect(['own', 'other'].map((pad) => buttonsOf(bindings, pad, KIT_SCHEME, 'SHUT'))).toEqual([
    [PAD.right],
    [PAD.right, PAD.leftShoulder],
  ])
})
