import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { State } from '#shared/games/arkanoid/deluxe/state.ts'
import { openArcade } from './support/index.ts'
import { openSetup } from './support/steps.ts'

test('Deluxe is steered by mouse, keys and stick, goes on from its world, and plays a level from the editor', async () => {
  const arcade = await openArcade({ settings: { reached: { arkanoid: 2 } } })
  const { page, keyboard } = arcade
  const isCaptured = () => page.evaluate(() => document.pointerLockElement !== null)
  await openSetup(arcade, keyboard, 'arkanoid')
  await keyboard.set('world', '2. Forge')
  await keyboard.act('play')
  await arcade.until<State>((state) => 'platforms' in state && state.level === 7)
  await arcade.fastForward(0.5)

  const field = (await page.locator('.field').boundingBox())!
  expect(field.width).toBeGreaterThan(1000)
  await page.mouse.move(field.x, 300)
  await page.mouse.move(field.x + field.width / 4, 300, { steps: 2 })
  await arcade.until<State>((state) => state.platforms[0]!.x === 204)
  await page.mouse.down()
  await arcade.until<State>((state) => state.phase === 'playing')
  await page.mouse.up()
  await expect.poll(isCaptured).toBe(true)
  await page.evaluate(() => document.exitPointerLock())
  await arcade.screen('pause')
  const opensBrowserMenu = () =>
    document.body.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))
  expect(await page.evaluate(opensBrowserMenu)).toBe(false)
  await keyboard.press('pause')
  await keyboard.hold('right')
  await arcade.until<State>((state) => state.platforms[0]!.x > 400)
  await keyboard.release('right')
  const pad = await arcade.plugPad()
  await pad.lean(-0.7, 0)
  await page.waitForFunction(() => window.freeplayStage!.session!.run.recording().actions.includes('TILT_-6'))
  await pad.lean(0, 0)

  await arcade.fastForward(200)
  await arcade.screen('results')
  expect(await isCaptured()).toBe(false)
  await page.fill('.text-entry input', 'An')
  await keyboard.press('confirm')
  await page.getByText('Play again goes on from world 2: Forge.').waitFor()
  await keyboard.act('setup')

  // The second Enter was meant for the button too.
  await keyboard.reach('[data-page=editor]')
  await keyboard.mash('confirm', 'confirm')
  await page.getByText('Untitled · 0 bricks').waitFor()
  for (const tool of ['4', '5', '6', '7', '9', '8', '2', 'c']) {
    await page.keyboard.press(tool)
    await keyboard.press('confirm', 'right')
  }
  for (const command of ['world', 'world', 'undo', 'undo', 'redo'])
    await page.click(`[data-command=${command}]`)
  await page.click('[data-command=save]')
  await page.fill('.text-entry input', 'Mine')
  await keyboard.press('confirm')
  await page.getByText('Saved as Mine.level.').waitFor()
  const { world, rows } = JSON.parse(readFileSync(join(arcade.dataDir, 'levels', 'Mine.level'), 'utf8'))
  expect([world, rows.at(-1)]).toEqual([2, '...#*?>@<Hy......'])
  await keyboard.press('back')
  await keyboard.choose('[data-page=levels]')
  await page.click('[data-level=Mine]')
  await keyboard.act('play')
  await arcade.until<State>((state) => state.isOwnLevel && state.levelSize === 6 && state.world === 2)
})
