import { expect, it } from 'vitest'
import { act } from '#renderer/games/pacman/controls.ts'
import { alone } from '#tests/shared/games/pacman/scenario.ts'

it.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'takes a turn tapped %i ticks in while the running key stays down, and then that key again',
  (delay) => {
    const scenario = alone()
    scenario.put(scenario.pacMan, 7, 11, 'LEFT')
    const tick = (pressed?: string) =>
      scenario.run(1, act({ pressed, active: pressed ? [pressed, 'LEFT'] : ['LEFT'] }, scenario.state))
    const headings = new Set<string>()
    for (let ticks = 0; ticks < 40; ticks++) {
      tick(ticks === 0 ? 'LEFT' : ticks === delay + 1 ? 'UP' : undefined)
      headings.add(scenario.pacMan.direction)
    }
    expect([...headings]).toEqual(['LEFT', 'UP'])
    expect(scenario.pacMan).toMatchObject({ direction: 'LEFT', y: 9 * 8 + 4 })
  },
)
