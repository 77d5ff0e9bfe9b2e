// `npm run browsers -- [Firefox|WebKitGTK]`: a guest plays every mode in the browsers that the tests don't drive.
// It needs geckodriver with Firefox, and WebKitWebDriver with a display. SHOTS=DIR keeps the guest's screens.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { codeOf } from '#electron/services/error-code.ts'
import { Arcade } from './support/arcade.ts'
import {
  actionsOf,
  eachMode,
  leaveRun,
  publicChecksumOf,
  startAfresh,
  WITH_MAI_SEATED,
} from './support/party-journeys.ts'
import { HOST_NAME, partyLink, SIDEWAYS, UPRIGHT } from './support/phone.ts'
import { loseQuickly } from './support/steps.ts'
import { DrivenBrowser, DRIVERS } from './support/webdriver.ts'

const ENTER = '\uE007'
const MOST_TRIES = 100

/** Joins, plays a moment of each mode in the two languages by turns, reloads, and sees a game end. */
async function visit(name: string, browser: DrivenBrowser, arcade: Arcade) {
  const look = async (screen: string) => {
    if (!process.env.SHOTS) return
    const language = await browser.evaluate<string>('document.documentElement.lang')
    for (const [side, size] of Object.entries({ sideways: SIDEWAYS, upright: UPRIGHT })) {
      await browser.resize(size)
      await browser.screenshot(join(process.env.SHOTS, `${name}-${screen}-${language}-${side}.png`))
    }
  }
  const switchLanguage = async ({ isLookedAt = false } = {}) => {
    await browser.stroke('[data-action=menu]')
    await browser.stroke('[data-choice=language]')
    if (isLookedAt) await look('menu')
    await browser.stroke('[data-action=close]')
  }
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
  await browser.stroke('[data-action=language]')
  await look('join')
  await browser.type('[name=name]', `Mai${ENTER}`)
  await browser.find('[data-screen=lobby]')
  // These drivers have a mouse alone, which the phone's controls take too.
  await browser.evaluate(`document.documentElement.toggleAttribute('data-touch', true)`)

  let visited = 0
  for await (const mode of eachMode(arcade)) {
    await browser.find('.guest-next')
    await switchLanguage({ isLookedAt: visited < 2 })
    if (visited++ < 2) await look('lobby')
    await arcade.page.click('[data-action=play]')
    await playing()
    for (let tries = 0; (await actionsOf(arcade, 0)).length === 0; tries++) {
      assert.ok(tries < MOST_TRIES, `Nothing reached the rules of ${mode}`)
      await browser.stroke(':is(.guest-pad, .guest-track, [data-action=roll])', tries % 2 ? 30 : -30)
    }
    await arcade.fastForward(0.05)
    await look(mode)
    await arcade.keyboard.press('pause')
    const checksum = await arcade.page.evaluate<number>(
      `(${String(publicChecksumOf)})(freeplayStage.session)`,
    )
    await browser.until(`(({ follower, run }) => {
      while (follower.step());
      return (${String(publicChecksumOf)})({ run }) === ${checksum}
    })(freeplayStage.session)`)
    if (visited <= 2) await look('paused')
    await leaveRun(arcade)
  }
  assert.deepEqual(await browser.evaluate('faults'), [])

  await startAfresh(arcade, 'redshirt')
  await playing()
  await browser.send('POST', '/refresh', {})
  await playing()
  await loseQuickly(arcade)
  await browser.find('.guest-result')
  await look('result')
  await switchLanguage()
  await look('result')
  return visited
}

async function start(name: string, driver: (typeof DRIVERS)[keyof typeof DRIVERS]) {
  if (driver.needsDisplay && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    console.log(`Skipped ${name}: it needs a display, such as xvfb-run's.`)
    return undefined
  }
  return DrivenBrowser.start(driver).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error
    console.log(`Skipped ${name}: ${driver.command} is not on the PATH.`)
  })
}

for (const [name, driver] of Object.entries(DRIVERS)) {
  const browser = name.startsWith(process.argv[2] ?? '') && (await start(name, driver))
  if (!browser) continue
  const arcade = await Arcade.start(WITH_MAI_SEATED)
  try {
    const count = await visit(name, browser, arcade)
    console.log(`${name} ${browser.version}: all ${count} modes agree with the party's computer.`)
  } catch (error) {
    console.error(error, `\n${name} shows:`, await browser.evaluate('document.body.innerText'))
    process.exitCode = 1
  } finally {
    await Promise.all([browser.close(), arcade.close()])
  }
}
