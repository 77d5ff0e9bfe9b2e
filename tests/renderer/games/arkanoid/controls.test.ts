import { expect, test } from 'vitest'
import { act } from '#renderer/games/arkanoid/controls.ts'
import { FAR_BRICK, scenario } from '#tests/shared/games/arkanoid/scenario.ts'

const pressing = (pressed: string, ...held: string[]) => ({ pressed, active: [pressed, ...held] })

test('a serve goes before a move, and never stops one once the ball is in play', () => {
  const input = pressing('SERVE_TO_LEFT', 'MOVE_RIGHT')
  expect(act(input, scenario([FAR_BRICK]))).toBe('SERVE_TO_LEFT')
  expect(act(input, scenario([FAR_BRICK], { x: 0, y: 0, dx: 7, dy: 7 }))).toBe('MOVE_RIGHT')
})

test('one button serves to the wider side, and takes a free serve when there is one', () => {
  const waiting = scenario([FAR_BRICK])
  waiting.platform.x = 150
  expect(act(pressing('SERVE'), waiting)).toBe('SERVE_TO_LEFT')
  const flying = scenario([FAR_BRICK], { x: 0, y: 0, dx: 7, dy: 7 })
  expect(act(pressing('SERVE'), flying)).toBe('NONE')
  expect(act(pressing('SERVE'), { ...flying, idleReturns: 4 })).toBe('FREE_SERVE')
})
