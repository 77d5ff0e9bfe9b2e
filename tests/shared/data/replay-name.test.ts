import { expect, test } from 'vitest'
import { replayFileName } from '#shared/data/replay-name.ts'
import { recording } from '#tests/electron/host-support/samples.ts'

const nameFor = (...names: string[]) =>
  replayFileName({
    ...recording,
    seats: [...names.map((name) => ({ kind: 'person' as const, name })), { kind: 'builtin', name: 'Bot' }],
  })

test.each([
  ['Ngọc Anh', 'pacman-Ngọc-Anh-7.replay'],
  ['../a\\b:*?"', 'pacman-a-b-7.replay'],
  ['a\u202Eb\n', 'pacman-a-b-7.replay'],
  ['🙂', 'pacman-7.replay'],
  ['x'.repeat(200), `pacman-${'x'.repeat(20)}-7.replay`],
])('the replay of %j is saved as %s', (name, file) => {
  expect(nameFor(name)).toBe(file)
})

test('a replay of several people, or of bots alone, names nobody', () => {
  expect([nameFor('Ann', 'Bo'), nameFor()]).toEqual(['pacman-7.replay', 'pacman-7.replay'])
})
