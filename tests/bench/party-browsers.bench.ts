// Needs geckodriver with Firefox, and WebKitWebDriver with a display. A browser that is not there gets no row.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { codeOf } from '#electron/services/error-code.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import { Arcade } from '#tests/e2e/support/arcade.ts'
import { actionsOf, leaveRun } from '#tests/e2e/support/party-journeys.ts'
import { HOST_NAME, partyLink, SIDEWAYS, UPRIGHT } from '#tests/e2e/support/phone.ts'
import { openSetup } from '#tests/e2e/support/steps.ts'
import { DrivenBrowser, DRIVERS } from '#tests/e2e/support/webdriver.ts'
import { guestSeat } from '#tests/renderer/party/simulation.ts'
import type { Row } from './measure.ts'

const ENTER = '\uE007'

/** Joins, plays a moment of each game, and reloads. SHOTS=DIR keeps the screens, in both languages by turns. */
async function visit(name: string, browser: DrivenBrowser, arcade: Arcade) {
  const look = async (screen: string) => {
    if (!process.env.SHOTS) return
    for (const [side, size] of Object.entries({ sideways: SIDEWAYS, upright: UPRIGHT })) {
      await browser.resize(size)
      await browser.screenshot(join(process.env.SHOTS, `${name}-${screen}-${side}.png`))
    }
  }
  // These drivers have a mouse alone, which the phone's controls take too.
  const showTouchControls = () =>
    browser.evaluate(`document.documentElement.toggleAttribute('data-touch', true)`)
  const playing = () =>
    browser.until(
      `window.freeplayStage?.session?.follower.isInStep && !document.querySelector('.guest-pause')`,
    )

  await browser.resize(UPRIGHT)
  await browser.send('POST', '/url', { url: (await partyLink(arcade)).replace('127.0.0.1', HOST_NAME) })
  assert.equal(await browser.evaluate('isSecureContext'), false)
  await browser.find('[name=name]')
  await browser.evaluate(
    `(window.faults = [], console.error = onerror = (fault) => faults.push(String(fault)), 0)`,
  )
  await look('join')
  await browser.type('[name=name]', `Mai${ENTER}`)
  await browser.find('[data-screen=lobby]')
  await showTouchControls()

  for (const [index, { id }] of GAMES.entries()) {
    await browser.stroke('[data-action=menu]')
    await browser.stroke('[data-choice=language]')
    if (index === 0) await look('menu')
    await browser.stroke('[data-action=close]')
    await openSetup(arcade, arcade.keyboard, id)
    await browser.find('.guest-next')
    if (index === 0) await look('lobby')
    await arcade.page.click('[data-action=play]')
    await playing()
    const control = ':is(.guest-pad, .guest-track, [data-action=roll])'
    for (let tries = 0; (await actionsOf(arcade, 0)).length === 0; tries++) {
      assert.ok(tries < 100, `Nothing reached the rules of ${id}`)
      await browser.stroke(control, tries % 2 ? 30 : -30)
    }
    await arcade.fastForward(0.05)
    await look(id)
    assert.deepEqual(await browser.evaluate('faults'), [])
    if (index === GAMES.length - 1) {
      await browser.send('POST', '/refresh', {})
      await playing()
    }
    await arcade.keyboard.press('pause')
    const checksum = await arcade.page.evaluate(() => window.freeplayStage!.session!.run.checksum())
    await browser.until(`(({ follower, run }) => {
      while (follower.step());
      return run.checksum() === ${checksum}
    })(freeplayStage.session)`)
    await leaveRun(arcade)
  }
}

/** PART=Firefox or WebKit takes only that one. */
export async function measure(): Promise<Row[]> {
  const rows: Row[] = []
  const setups = Object.fromEntries(GAMES.map(({ id }) => [id, { options: {}, seats: [guestSeat('Mai')] }]))
  for (const [name, driver] of Object.entries(DRIVERS)) {
    if (!name.includes(process.env.PART ?? '')) continue
    if (driver.needsDisplay && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      console.error(`Skipped ${name}: it needs a display, such as xvfb-run's`)
      continue
    }
    const browser = await DrivenBrowser.start(driver).catch((error: unknown) =>
      console.error(
        `Skipped ${name}: ${codeOf(error) === 'ENOENT' ? `${driver.command} is not on the PATH` : messageOf(error)}`,
      ),
    )
    if (!browser) continue
    const arcade = await Arcade.start({ args: ['--party'], size: [800, 600], settings: { setups } })
    const fault = await visit(name, browser, arcade).catch(
      async (error: unknown) =>
        `${messageOf(error)}: ${await browser.evaluate<string>('document.body.innerText')}`,
    )
    await Promise.all([browser.close(), arcade.close()])
    const what = `A guest in ${name} ${browser.version} plays each game`
    rows.push({
      what,
      result: fault?.split('\n').join(' ') ?? 'all agree',
      target: 'all agree',
      isMet: !fault,
    })
  }
  return rows
}
