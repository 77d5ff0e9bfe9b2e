import { expect, it } from 'vitest'
import { openArcade } from './support/index.ts'
import { startGame } from './support/steps.ts'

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
  // Tab goes round, and never out to the browser.
  for (const key of ['Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab']) {
    const before = await page.evaluateHandle(() => document.activeElement)
    await page.keyboard.press(key)
    expect(await page.evaluate((last) => document.querySelector('.dialog :focus')! !== last, before)).toBe(
      true,
    )
    expect(await focusIsOn('.dialog :focus')).toBe(true)
  }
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
  await pad.answer('Say who this is')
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

it('keeps steering keys out of the name, however long the results take to draw', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  await startGame(arcade, keyboard, 'pacman')
  await arcade.fastForward(200)
  // Taps that were made as the results came up, and that a busy page hands over a second later.
  const typed = await page.evaluate(async () => {
    const main = document.querySelector('main')!
    await new Promise((done) => {
      const look = () => main.dataset.screen === 'results' && done(undefined)
      new MutationObserver(look).observe(main, { attributes: true })
      look()
    })
    const taps = ['KeyA', 'KeyD', 'Enter'].map(
      (code) => new KeyboardEvent('keydown', { code, cancelable: true }),
    )
    await new Promise((done) => setTimeout(done, 1000))
    return taps.filter((tap) => window.dispatchEvent(tap)).length
  })
  expect(typed).toBe(0)
  await keyboard.type('Dan')
  expect(await page.inputValue('input')).toBe('Dan')
})
