import { expect, it } from 'vitest'
import {
  fixedMatch,
  keysOf,
  matchesOf,
  menuMatch,
  withButton,
  withKey,
  type Bindings,
} from '#renderer/input/bindings.ts'
import { PAD, type Scheme } from '#renderer/input/controls.ts'
import { MENU } from '#renderer/input/schemes.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { conflictsOf } from '#renderer/screens/controls/conflicts.ts'

const DEFAULTS: Bindings = { keys: {}, padButtons: {} }
const key = (code: string) => ({ kind: 'key', code }) as const
const button = (number: number, id: string) =>
  ({ kind: 'button', button: number, pad: { id, device: 'pad-0', isStandard: true } }) as const

it('rebinds one key set and leaves the other', () => {
  const bindings = withKey(DEFAULTS, STEERING, 'UP', 1, 'KeyI')
  expect(['KeyI', 'KeyW', 'ArrowUp'].map((code) => matchesOf(bindings, STEERING, key(code)))).toEqual([
    [{ control: 'UP', device: 'keys-1' }],
    [],
    [{ control: 'UP', device: 'keys-0' }],
  ])
})

it('keeps buttons by the model of pad', () => {
  const bindings = withButton(DEFAULTS, 'stick', STEERING, 'UP', PAD.top)
  expect(matchesOf(bindings, STEERING, button(PAD.top, 'stick'))).toHaveLength(1)
  expect(matchesOf(bindings, STEERING, button(PAD.top, 'other'))).toEqual([])
})

it('has fixed keys and buttons for the menus', () => {
  expect(
    [key('Enter'), key('Escape'), key('KeyW'), button(PAD.bottom, '')].map(
      (source) => fixedMatch(MENU, source)?.control,
    ),
  ).toEqual(['confirm', 'back', undefined, 'confirm'])
})

it.each<[Scheme, string, string[]]>([
  [STEERING, 'KeyI', []],
  [STEERING, 'KeyS', ['Down']],
  [STEERING, 'ArrowUp', ['Up']],
  [STEERING, 'KeyP', ['Pause']],
  [MENU, 'KeyP', []],
  [MENU, 'Enter', ['Choose']],
])('names what else a key does (%#)', (scheme, code, others) => {
  const bindings = withKey(DEFAULTS, scheme, 'UP', 1, code)
  expect(conflictsOf(bindings, key(code), { scheme, control: 'UP', gameSchemes: [STEERING] })).toEqual(others)
})

it('lets a pad swap Choose and Back, but not lose either', () => {
  const faces = [button(PAD.bottom, 'pro'), button(PAD.right, 'pro')]
  const actions = (bindings: Bindings) => faces.map((source) => menuMatch(bindings, source)?.control)
  const swapped = withButton(DEFAULTS, 'pro', MENU, 'back', PAD.bottom)
  expect(actions(swapped)).toEqual(['back', 'confirm'])
  expect(actions(withButton(swapped, 'pro', MENU, 'confirm', PAD.right))).toEqual(['back', 'confirm'])
  expect(actions(withButton(swapped, 'pro', MENU, 'confirm', PAD.bottom))).toEqual(['confirm', 'back'])
  expect(actions(withButton(DEFAULTS, 'pro', MENU, 'confirm', PAD.top))).toEqual(['confirm', 'back'])
  expect(conflictsOf(swapped, faces[0]!, { scheme: MENU, control: 'back', gameSchemes: [] })).toEqual([])
})

it('gives a control that was stored on F11 its usual key back', () => {
  const stored = { ...DEFAULTS, keys: { 'steering.UP': ['F11', 'KeyI'] } }
  expect(keysOf(stored, STEERING, 'UP')).toEqual(['ArrowUp', 'KeyI'])
})
