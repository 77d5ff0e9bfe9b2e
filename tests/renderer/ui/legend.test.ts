import { expect, it } from 'vitest'
import { STEERING } from '#renderer/input/steering.ts'
import { linesByPlayer, linesOf } from '#renderer/ui/legend.tsx'

const NAMES = ['An', 'Bình', 'Châu']

it('tells people who share a keyboard whose keys are whose', () => {
  expect(linesByPlayer(STEERING, NAMES, ['keys-1', 'pad-0', 'keys-0'])).toMatchObject([
    { label: 'An', keySet: 1 },
    { label: 'Châu', keySet: 0 },
  ])
})

it('names nobody where one person may use any keys', () => {
  expect(linesByPlayer(STEERING, NAMES, [undefined, undefined, undefined])).toEqual(linesOf(STEERING))
})
