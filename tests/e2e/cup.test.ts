import { expect, it } from 'vitest'
import type { Settings } from '#shared/data/settings.ts'
import { jsonOf } from '#tests/electron/host-support/folders.ts'
import { finishRun } from './monkey/tour.ts'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'
import { atParty } from './support/party-journeys.ts'
import { SIDEWAYS } from './support/phone.ts'
import { withFamily } from './support/scores.ts'
import { reachTick, seriousViolations } from './support/steps.ts'

const COMPANY = [
  { name: 'Mum', device: 'keys-0' },
  { name: 'Minh', device: 'pad-0' },
]
const seated = ({ page }: Arcade) => page.locator('.cup-seats bdi').allTextContents()
const storedCup = ({ dataDir }: Arcade) => jsonOf(dataDir, 'settings.json').cup as Settings['cup']

async function finishRound(arcade: Arcade) {
  await arcade.screen('play')
  await finishRun(arcade)
  await arcade.page.waitForSelector('.cup-standings')
}

it('plays a whole cup with a keyboard, a pad and two phones', async () => {
  await atParty({ prepareData: withFamily, settings: { company: COMPANY } }, async (arcade, phones) => {
    const { page, keyboard } = arcade
    await keyboard.press('confirm')
    const pad = await arcade.plugPad({}, 'left')
    await keyboard.act('party')
    await keyboard.act('open')
    const address = `http://${await page.textContent('[data-party=address]')}`
    const code = (await page.textContent('[data-party=code]'))!
    const guests = [
      await phones.join(address, 'Bà', { code }),
      await phones.join(address, 'Dad', { code, viewport: SIDEWAYS }),
    ]
    await keyboard.press('back')
    await keyboard.act('cup')

    for (const round of [1, 2, 3, 4, 5]) {
      await page.getByText(`Round ${round} of 5`).waitFor()
      expect(await seated(arcade)).toEqual(['Mum', 'Minh', 'Bà', 'Dad'])
      if (round === 1) expect(await seriousViolations(arcade)).toEqual([])
      await keyboard.press('confirm')
      for (const guest of guests) await guest.tap('ready')
      await expect.poll(() => page.locator('.cup-seats [data-ready=true]').count()).toBe(3)
      await pad.press('confirm')
      for (const guest of guests) await guest.playing()
      await finishRound(arcade)
      if (round === 1) expect(await seriousViolations(arcade)).toEqual([])
      await pad.press('confirm')
    }

    await page.waitForSelector('.podium')
    const points = (await page.locator('.podium-praise strong').allTextContents()).map(Number)
    // Four rounds of 10 points and one of 20, and more where a place was shared.
    expect(points.reduce((sum, each) => sum + each)).toBeGreaterThanOrEqual(60)
    expect(await page.locator('.podium-praise li > span:last-child').allTextContents()).toEqual(
      points.map(() => expect.stringMatching(/\w\.$/)),
    )
    const onPhone = () => guests[0]!.page.locator('.guest-result li strong').allTextContents()
    await expect.poll(onPhone).toEqual(points.map(String))
  })
})

it('goes on after a dead pad, a kill and a newcomer, and puts the cup on the winner’s page', async () => {
  const cup = { id: 'evening', games: ['bisc', 'arkanoid'], rounds: [] }
  const arcade = await openArcade({ prepareData: withFamily, settings: { company: COMPANY, cup } })
  await arcade.keyboard.press('confirm')
  const pad = await arcade.plugPad({}, 'left')
  await arcade.keyboard.reach('[data-game=pacman]')
  await arcade.keyboard.press('up', 'confirm', 'confirm')
  await pad.press('confirm')
  await reachTick(arcade, 20)

  // With his pad dead, Minh takes up the round on the second set of keys.
  await pad.unplug()
  await arcade.screen('pause')
  const { tick } = await arcade.standing()
  await arcade.keyboard.act('leave')
  await arcade.page.click('[data-action=start]')
  await arcade.screen('play')
  expect((await arcade.standing()).tick).toBeGreaterThanOrEqual(tick)
  await finishRound(arcade)
  await expect.poll(() => storedCup(arcade)?.rounds.length).toBe(1)
  const { results } = storedCup(arcade)!.rounds[0]!

  await arcade.restart({ signal: 'SIGKILL' })
  const { page, keyboard } = arcade
  await page.click('[data-action=cup]:has-text("round 2")')
  expect(await seated(arcade)).toEqual(['Mum', 'Minh'])
  expect(await page.locator('.cup-seats strong').allTextContents()).toEqual(
    results.map(({ place }) => String(5 - place)),
  )
  await keyboard.press('back')
  await arcade.plugPad({ index: 1, id: 'Another pad' }, 'left')
  await keyboard.act('join')
  await keyboard.type('Lan')
  await keyboard.press('confirm')
  await keyboard.act('cup')
  expect(await seated(arcade)).toEqual(['Mum', 'Minh', 'Lan'])
  await page.click('[data-action=start]')
  await finishRound(arcade)
  await keyboard.press('confirm')

  const winner = (await page.getAttribute('.podium-praise li', 'data-entrant'))!
  await keyboard.act('shelf')
  await keyboard.act('players')
  await keyboard.choose(`[data-player="${winner}"]`)
  expect(await page.textContent('header p')).toMatch(/^1 cup won/)
})

it('brings its visitors back, and waits for everybody however much one of them presses', async () => {
  const results = [1, 2].map((place) => ({ name: `Player ${place}`, isBot: false, place, score: 0 }))
  const cup = { id: 'evening', games: ['bisc', 'pacman'], rounds: [{ runId: 'first', results }] }
  const arcade = await openArcade({ settings: { cup } })
  const { page, keyboard } = arcade
  await keyboard.act('cup')
  expect(await seated(arcade)).toEqual(['Player 1', 'Player 2'])
  await keyboard.press('confirm')
  await page.evaluate(async () => {
    for (let presses = 0; presses < 12; presses++) {
      for (const type of ['keydown', 'keyup'])
        window.dispatchEvent(new KeyboardEvent(type, { code: 'Enter' }))
      await new Promise((done) => setTimeout(done, 100))
    }
  })
  expect(await page.locator('.cup-seats [data-ready=true] bdi').allTextContents()).toEqual(['Player 1'])
})

it('gives a bot to somebody who is alone, and leaves out a game for good', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  await keyboard.act('cup')
  expect(await seated(arcade)).toEqual(['Player 1', 'Bot'])
  await keyboard.act('more')
  await keyboard.set('horsechess', 'Left out')
  await keyboard.press('back')
  await page.getByText('Round 1 of 4').waitFor()
  await expect
    .poll(() => storedCup(arcade)?.games.toSorted())
    .toEqual(['arkanoid', 'bisc', 'pacman', 'redshirt'])
})
