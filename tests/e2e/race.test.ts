import { expect, it } from 'vitest'
import type { Score } from '#shared/data/scores.ts'
import type { RaceState } from '#shared/engine/race.ts'
import type { State } from '#shared/games/arkanoid/state.ts'
import { jsonOf } from '#tests/electron/host-support/folders.ts'
import { playUntil } from './support/autopilot.ts'
import { openArcade } from './support/index.ts'
import { withFamily } from './support/scores.ts'
import { openSetup, reachTick, seriousViolations } from './support/steps.ts'

type Shafts = Omit<RaceState, 'lanes'> & { lanes: { state: State }[] }

it('races two at one keyboard, goes on after a restart, and counts for tonight only', async () => {
  const company = [
    { name: 'Mum', device: 'keys-0' },
    { name: 'Minh', device: 'keys-1' },
  ]
  const arcade = await openArcade({ prepareData: withFamily, settings: { company } })
  await arcade.keyboard.press('confirm')
  await openSetup(arcade, arcade.keyboard, 'arkanoid')
  await arcade.keyboard.set('mode', 'Campaign')
  await arcade.keyboard.set('race', 'Race')
  await arcade.keyboard.act('play')
  await reachTick(arcade, 1)

  // Each set of keys moves its own platform, and the mouse goes with the first.
  await arcade.page.keyboard.down('KeyA')
  await arcade.keyboard.hold('right')
  await arcade.until<Shafts>(
    ({ lanes }) => lanes[0]!.state.platform.x > 120 && lanes[1]!.state.platform.x === 0,
  )
  await arcade.page.keyboard.up('KeyA')
  await arcade.keyboard.release('right')
  const lane = (await arcade.page.locator('[data-lane="0"]').boundingBox())!
  await arcade.page.mouse.move(lane.x + lane.width, lane.y + 50)
  await arcade.page.mouse.move(lane.x + lane.width / 4, lane.y + 50, { steps: 5 })
  await arcade.until<Shafts>(({ lanes }) => Math.abs(lanes[0]!.state.platform.x - 27) < 10)
  expect(await arcade.page.textContent('[data-lane="1"] .person')).toMatch(/^Minh×\d/)
  expect(await seriousViolations(arcade)).toEqual([])

  await arcade.keyboard.press('pause')
  await arcade.screen('pause')
  const { tick } = await arcade.standing()
  await arcade.restart()
  const { page, keyboard } = arcade
  await keyboard.press('confirm')
  expect(await page.textContent('[data-action=continue]')).toContain('Campaign race')
  await keyboard.act('continue')
  expect((await arcade.standing()).tick).toBeGreaterThanOrEqual(tick)

  // They play alike from here, so it is Minh's help that wins.
  await playUntil<RaceState>(arcade, ['slicer', 'slicer'], ({ ticksLeft }) => ticksLeft < 5)
  await arcade.screen('results')
  expect(await page.textContent('h1')).toBe('Minh wins!')
  expect(await page.locator('.race-table bdi').allTextContents()).toEqual(['Minh', 'Mum'])
  await expect
    .poll(() =>
      jsonOf(arcade.dataDir, 'scores.json').scores.map(({ name, board, hasWon }: Score) => [
        name,
        board,
        hasWon,
      ]),
    )
    .toEqual([
      ['Mum', null, false],
      ['Minh', null, true],
    ])
  expect(jsonOf(arcade.dataDir, 'players.json').awards ?? []).toEqual([])
  await keyboard.act('watch')
  await arcade.screen('replay')
  await page.waitForSelector('[data-lane="1"]')
  await keyboard.press('back')
  await keyboard.act('shelf')
  expect(await page.getAttribute('[data-member]:has(.wins)', 'data-member')).toBe('Minh')
})
