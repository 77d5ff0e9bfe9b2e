import { expect, it } from 'vitest'
import { atParty, playDash, playTurf } from './support/party-journeys.ts'
import { partyLink, SIDEWAYS } from './support/phone.ts'
import { startGame } from './support/steps.ts'

it('plays a whole BISC Turf with guests who reload, lose the line and come late', async () => {
  const { end, scores } = await playTurf({ cutMs: 0 }, { timeLimit: 30 })
  expect(scores.map(({ hasWon }) => hasWon)).toEqual([0, 1, 2].map((seat) => seat === end.winner))
})

it('saves a Horse Chess Dash with guests, and finishes it at the next party', async () => {
  const { end, scores } = await playDash()
  expect(scores.map(({ score }) => score)).toEqual(end.scores.slice(0, 3))
  expect(scores.map(({ board }) => board)).not.toContain(null)
})

it("fits Deluxe's banner and a long name on phones, and tells a watcher who plays", async () => {
  const name = 'Nguyễn Mai'
  const settings = { setups: { arkanoid: { options: { mode: 'deluxe' }, seats: [] } } }
  await atParty({ settings, args: ['--party'], size: [800, 600] }, async (arcade, phones) => {
    const link = await partyLink(arcade)
    const player = await phones.join(link, name, { viewport: SIDEWAYS })
    await startGame(arcade, arcade.keyboard, 'arkanoid')
    // The banner goes with the first serve.
    await arcade.fastForward(0.001)
    const { page } = await phones.join(link, 'Bà')
    expect(await page.textContent('.guest-play h1')).toBe(`Watching Player 1 and ${name}`)
    const banner = (await page.locator('.banner').boundingBox())!
    expect(banner.width).toBeGreaterThan(3 * banner.height)
    const heading = player.page.locator('.guest-play h1')
    expect(await heading.evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0)
  })
})
