import { expect, it } from 'vitest'
import { openArcade } from './support/index.ts'

it('keeps double presses from dialogs, leaves them by mouse, and drops no typed letter', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  const dialogs = () => page.locator('[role="dialog"]').count()
  const focusIsOn = (selector: string) =>
    page.evaluate((wanted) => document.activeElement!.matches(wanted), selector)
  // From inside the page, so that a busy machine can't draw the two apart.
  const doublePress = (code: string) =>
    page.evaluate(async (pressed) => {
      for (const type of ['keydown', 'keyup', 'keydown', 'keyup']) {
        window.dispatchEvent(new KeyboardEvent(type, { code: pressed }))
        await Promise.resolve()
      }
    }, code)

  await doublePress('Escape')
  expect(await dialogs()).toBe(1)
  await page.click('.dialog-close')
  expect(await dialogs()).toBe(0)
  expect(await focusIsOn('[data-game]')).toBe(true)

  // The second click falls on a cabinet, which the dialog covered.
  await keyboard.press('back')
  await page.dblclick('.dialog .quiet')
  expect(await dialogs()).toBe(0)
  expect(await page.getAttribute('main', 'data-screen')).toBe('shelf')

  // The cabinet's poster gives way to its demo in the middle of this click.
  await page.click('[data-game="horsechess"]', { delay: 100 })
  await arcade.screen('setup')
  const pad = await arcade.plugPad()
  await pad.choose('[data-seat="0"] [data-action="name"]')
  await keyboard.type('Le')
  await page.click('[aria-label="Grave accent"]')
  await keyboard.type(' Was')
  expect(await page.inputValue('input')).toBe('Lè Was')
  await page.click('.dialog-close')
  expect(await page.textContent('[data-seat="0"]')).not.toContain('Was')
  expect(await focusIsOn('[data-seat="0"] [data-action="name"]')).toBe(true)

  await page.evaluate(() => document.activeElement!.setAttribute('disabled', ''))
  expect(await focusIsOn('[data-action="play"]')).toBe(true)
})
