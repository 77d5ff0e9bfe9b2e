import { expect, it } from 'vitest'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'
import { openSetup, reachTick, startGame } from './support/steps.ts'

/** The action that the rules were given on the last tick. */
const lastAction = ({ page }: Arcade, seat = 0) =>
  page.evaluate((index) => {
    const { run } = window.freeplayStage!.session!
    return run.actionsAt(run.tick - 1)[index]
  }, seat)

it('pauses and lets go of the keys when the window loses focus, counts in, and keeps a key that is held', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  await startGame(arcade, keyboard, 'pacman')
  await page.keyboard.down('KeyD')
  await expect.poll(() => lastAction(arcade)).toBe('RIGHT')
  await page.evaluate(() => window.dispatchEvent(new Event('blur')))
  await arcade.screen('pause')
  const { tick } = await arcade.standing()

  const tickWhileCounting = page.waitForFunction(
    () => document.querySelector('.count-in') && window.freeplayStage!.session!.run.tick,
  )
  await keyboard.press('confirm')
  expect(await (await tickWhileCounting).jsonValue()).toBe(tick)
  await reachTick(arcade, tick + 2)
  expect(await lastAction(arcade)).toBe('NONE')

  await page.keyboard.up('KeyD')
  await page.keyboard.down('KeyA')
  await keyboard.press('pause')
  await arcade.screen('pause')
  const paused = await arcade.standing()
  await keyboard.press('confirm')
  await reachTick(arcade, paused.tick + 2)
  expect(await lastAction(arcade)).toBe('LEFT')
})

it('rebinds a key, shows a conflict, keeps the menus working, and resets', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  const rebind = async (control: string, code: string) => {
    await keyboard.choose(`[data-control="${control}"] button`)
    await keyboard.pressKey(code)
  }
  await keyboard.act('settings')
  await keyboard.act('controls')
  await rebind('UP', 'KeyS')
  expect(await page.textContent('[data-control="UP"] .danger')).toContain('Also Down')
  await rebind('UP', 'KeyI')
  expect(await page.locator('.binding .danger').count()).toBe(0)
  await keyboard.choose('[data-control="LEFT"] button')
  await keyboard.pressKey('F11')
  await keyboard.pressKey('ControlLeft')
  await keyboard.set('scheme', 'Menus and board games')
  await rebind('confirm', 'ArrowDown')
  await rebind('back', 'Enter')
  await keyboard.press('back', 'back')

  await startGame(arcade, keyboard, 'pacman')
  expect(await page.textContent('.legend dd')).toBe('IControl LeftWASD')
  await page.keyboard.down('ControlLeft')
  await page.keyboard.down('KeyI')
  await expect.poll(() => lastAction(arcade)).toBe('UP')
  await page.keyboard.up('ControlLeft')
  await keyboard.press('pause')
  await keyboard.act('settings')
  await keyboard.act('controls')
  await keyboard.act('reset')
  await keyboard.answer('Reset to defaults')
  await keyboard.press('back', 'back')
  await arcade.screen('pause')
  expect(await page.textContent('.legend dd')).toBe('WASD')
})

it('sets up an arcade stick, whose buttons then do what it was told', async () => {
  const arcade = await openArcade()
  const stick = await arcade.plugPad({ id: 'Arcade stick', hasHat: true })
  await stick.act('settings')
  await stick.act('controls')
  await stick.act('set-up-pad')
  await arcade.page.waitForSelector('[data-survey-step="0"]')
  await stick.press('up', 'down', 'left', 'right')
  for (const button of [3, 2, 11, 3, 3, 3, 3, 3]) await stick.pressButton(button)
  await arcade.page.waitForSelector('.toast:has-text("The pad is set up")')
  await stick.pressButton(2)
  await arcade.screen('settings')
  await stick.reach('[data-action="controls"]')
  await stick.pressButton(3)
  expect(await arcade.page.getAttribute('main', 'data-screen')).toBe('controls')

  const own = '[data-choice="use-Arcade stick"]'
  await stick.reach(own)
  await stick.press('left')
  await arcade.page.waitForSelector('.toast:has-text("can’t switch itself off")')
  await arcade.keyboard.set('use-Arcade stick', 'Off')
  await stick.pressButton(2)
  expect(await arcade.page.getAttribute(own, 'aria-valuetext')).toBe('Off')
})

it('steers by stick, pauses when a seated pad goes, and gives it its seat back', async () => {
  const arcade = await openArcade()
  const pad = await arcade.plugPad()
  await arcade.keyboard.press('up')
  await openSetup(arcade, arcade.keyboard, 'bisc')
  await pad.press('confirm')
  expect(await arcade.page.textContent('[data-seat="1"] .seat-device')).toBe('1')
  await arcade.keyboard.act('play')
  await arcade.playing()
  await pad.unplug()
  await arcade.screen('pause')
  expect(await arcade.page.textContent('[role="dialog"]')).toContain('Player 2 has no pad')

  const returned = await arcade.plugPad({ index: 2 })
  expect(await arcade.page.textContent('.pad-lost')).toBe(' Player 2 (Test pad)')
  await returned.press('pause')
  await arcade.screen('play')
  const { tick } = await arcade.standing()
  await reachTick(arcade, tick + 1)
  await returned.lean(0.1, -0.9)
  const actionsOf = (seat: number) =>
    arcade.page.evaluate((index) => {
      const { actions, inputs } = window.freeplayStage!.session!.run.recording()
      return actions[inputs[index]![1] ?? -1]
    }, seat)
  await expect.poll(() => actionsOf(1)).toBe('UP')
  expect(await actionsOf(0)).toBeUndefined()
})
