import { join } from 'node:path'
import type { GuestSession } from '#renderer/guest/guest-session.ts'
import { messageOf, range } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Arcade } from '#tests/e2e/support/arcade.ts'
import { actionsOf, atParty, leaveRun, playDash, playTurf } from '#tests/e2e/support/party-journeys.ts'
import { partyLink, SIDEWAYS, UPRIGHT, type Phone } from '#tests/e2e/support/phone.ts'
import { openSetup } from '#tests/e2e/support/steps.ts'
import { guestSeat } from '#tests/renderer/party/simulation.ts'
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

/** Mai plays a moment of each mode's card, and must then be in the party's state. SHOTS=DIR keeps her screens, and GAME=ID picks a game. */
function visitEveryMode() {
  const { SHOTS: shots, GAME: only = '' } = process.env
  const games = GAMES.map(({ id }) => id).filter((id) => id.includes(only))
  const setups = Object.fromEntries(games.map((id) => [id, { options: {}, seats: [guestSeat('Mai')] }]))
  return atParty({ args: ['--party'], size: [800, 600], settings: { setups } }, async (arcade, phones) => {
    const { page, keyboard } = arcade
    const mai = await phones.join(await partyLink(arcade), 'Mai', { lag: CONDITIONS.lag })
    let visited = 0
    for (const game of games) {
      for (let card = 0, cards = 1; card < cards; card++, visited++) {
        await openSetup(arcade, keyboard, game)
        cards = await page.locator('[data-mode]').count()
        if (cards > 0) await page.click(`[data-mode="${card}"]`)
        await page.click('[data-action=play]')
        await mai.playing()
        await takePart(arcade, mai)
        if (shots) await photograph(mai, join(shots, `${game}-${card}`))
        const session = await page.evaluateHandle(() => window.freeplayStage?.session)
        await keyboard.press('pause')
        const own = await session.evaluate((paused) => paused?.run.checksum())
        // A short game may have ended meanwhile. A board game's last move waits for the pause to end.
        await mai.page.waitForFunction((checksum) => {
          const followed = window.freeplayStage?.session as GuestSession | undefined
          while (followed?.follower.step());
          return !followed || followed.run.checksum() === checksum
        }, own)
        await leaveRun(arcade)
      }
    }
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
