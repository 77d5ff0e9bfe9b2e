import { join } from 'node:path'
import { messageOf, range } from '#shared/engine/basics.ts'
import type { Arcade } from '#tests/e2e/support/arcade.ts'
import {
  actionsOf,
  atParty,
  eachMode,
  leaveRun,
  publicChecksumOf,
  playDash,
  playTurf,
  startAfresh,
  WITH_MAI_SEATED,
} from '#tests/e2e/support/party-journeys.ts'
import { partyLink, SIDEWAYS, UPRIGHT, type Phone } from '#tests/e2e/support/phone.ts'
import { reachTick } from '#tests/e2e/support/steps.ts'
import type { Row } from './measure.ts'

const CONDITIONS = { cutMs: 10_000, lag: { delayMs: 40, jitterMs: 20 } }
const MOST_TRIES = 100

/** By whatever the page offers a finger, until the rules have had an action from it. */
async function takePart(arcade: Arcade, mai: Phone) {
  for (const attempt of range(MOST_TRIES)) {
    const steering = await mai.page.getAttribute('.guest-play', 'data-steering')
    if (steering === 'pad') await mai.swipe(attempt % 2 ? 'up' : 'left')
    else if (steering === 'drag') await mai.stroke('.guest-track', [0, 0], [attempt % 2 ? 90 : -90, 0])
    else await mai.page.tap('[data-action=roll]', { force: true })
    await mai.page.waitForTimeout(200)
    if ((await actionsOf(arcade, 0)).length > 0) return
  }
  throw new Error('No touch reached the rules')
}

async function photograph(mai: Phone, path: string) {
  await mai.screenshot(`${path}-upright.png`)
  await mai.page.setViewportSize(SIDEWAYS)
  await mai.page.waitForTimeout(600)
  await mai.screenshot(`${path}-sideways.png`)
  await mai.page.setViewportSize(UPRIGHT)
}

/** Restart must not wait for a guest who has left. */
async function restartWithout(arcade: Arcade, mai: Phone) {
  await startAfresh(arcade, 'pacman')
  await mai.playing()
  await reachTick(arcade, 1)
  await mai.tap('menu')
  await mai.tap('leave')
  await mai.page.locator('.dialog:not([inert], [inert] *) .danger').tap()
  await mai.screen('join')
  await arcade.page.getByText('Waiting for Mai').waitFor()
  await arcade.keyboard.act('menu')
  await arcade.keyboard.act('restart')
  await arcade.keyboard.answer('Restart')
  await arcade.page.waitForFunction(() => {
    const run = window.freeplayStage?.session?.run
    return run && run.setup.seats[0]?.name !== 'Mai' && run.tick > 0
  })
}

/** Mai plays a moment of each mode, and must then be in the party's state. SHOTS=DIR keeps her screens. */
function visitEveryMode() {
  return atParty(WITH_MAI_SEATED, async (arcade, phones) => {
    const { page, keyboard } = arcade
    const mai = await phones.join(await partyLink(arcade), 'Mai', { lag: CONDITIONS.lag })
    let visited = 0
    for await (const mode of eachMode(arcade)) {
      await page.click('[data-action=play]')
      await mai.playing()
      await takePart(arcade, mai)
      if (process.env.SHOTS) await photograph(mai, join(process.env.SHOTS, mode))
      const session = await page.evaluateHandle(() => window.freeplayStage?.session)
      await keyboard.press('pause')
      const own = await session.evaluate(publicChecksumOf)
      // A short game may have ended meanwhile. A board game's last move waits for the pause to end.
      await mai.page.waitForFunction(`((followed) => {
        while (followed?.follower.step());
        return !followed || (${String(publicChecksumOf)})(followed) === ${own}
      })(window.freeplayStage?.session)`)
      await leaveRun(arcade)
      visited++
    }
    await restartWithout(arcade, mai)
    return `all ${visited} agree`
  })
}

async function rowOf(what: string, journey: () => Promise<unknown>): Promise<Row> {
  try {
    const note = await journey()
    return { what, result: typeof note === 'string' ? note : 'all agree', target: 'all agree', isMet: true }
  } catch (error) {
    console.error(error)
    return { what, result: messageOf(error).split('\n')[0]!, target: 'all agree', isMet: false }
  }
}

const JOURNEYS = {
  turf: () =>
    rowOf('A party plays Turf, with a reload, a 10 s cut and a latecomer', () => playTurf(CONDITIONS)),
  dash: () => rowOf('A party plays Dash likewise, saved for the next day', () => playDash(CONDITIONS)),
  modes: () => rowOf('A guest plays each mode by touch', visitEveryMode),
}

/** PART=turf, dash or modes takes only that journey. */
export async function measure(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [name, journey] of Object.entries(JOURNEYS))
    if (name.includes(process.env.PART ?? '')) rows.push(await journey())
  return rows
}
