import { expect, it } from 'vitest'
import { openArcade } from './support/index.ts'
import { sampleScore, withScores } from './support/scores.ts'
import { leaderboardOfSetup, openSetup, reachTick, seatedPlayers } from './support/steps.ts'

it('hides no typed seed, opens its leaderboard, and shows saves on a steady shelf', async () => {
  const arcade = await openArcade({
    settings: { lastGame: 'redshirt', setups: { redshirt: { options: { mode: 'deep-space' }, seats: [] } } },
    prepareData: withScores([sampleScore('old', { game: 'redshirt', board: 'voyage-tactical' })]),
  })
  const { page, keyboard } = arcade
  const seedRow = () => page.textContent('[data-action=seed]')
  const tags = () => page.locator('header .tag').allTextContents()
  const typeSeed = async (seed?: string) => {
    await keyboard.act('seed')
    if (seed) await page.fill('.text-entry input', seed)
    await keyboard.press('confirm')
  }
  const settingsBox = () => page.locator('[data-action=settings]').boundingBox()
  const box = await settingsBox()
  await openSetup(arcade, keyboard, 'redshirt')
  await keyboard.act('more')
  const fresh = await seedRow()
  await typeSeed()
  expect(await seedRow()).toBe(fresh)
  await typeSeed('77')
  expect(await seedRow()).toBe('Typed seed77')
  expect(await tags()).toEqual(['Own settings'])
  await keyboard.set('mode', 'Classic')
  expect(await tags()).toEqual([])
  expect(await leaderboardOfSetup(arcade)).toBe('Classic · Instinct')
  await typeSeed('5')
  await keyboard.press('back')
  expect(await tags()).toEqual(['Own settings'])
  expect(await leaderboardOfSetup(arcade)).toMatch(/^Classic.*other settings/i)

  await keyboard.set('mode', 'Deep Space', 'left')
  await keyboard.act('reroll')
  const played = await page.textContent('[data-action=seed] .row-value')
  await keyboard.act('play')
  await arcade.playing()
  await reachTick(arcade, 5)
  await keyboard.press('pause')
  await keyboard.act('leave')
  await page.waitForSelector('[data-action=continue]')
  expect(await page.$$eval('.cabinet:has(.saved)', (all) => all.map(({ dataset }) => dataset.game))).toEqual([
    'redshirt',
  ])
  expect(await settingsBox()).toEqual(box)

  await openSetup(arcade, keyboard, 'redshirt')
  await keyboard.act('more')
  expect(await page.getAttribute('[data-action=seed]', 'aria-description')).toContain(`was ${played}`)
  const offered = await seedRow()
  await keyboard.act('play')
  await keyboard.answer('Cancel')
  await keyboard.act('more')
  expect(await seedRow()).toBe(offered)
})

it('forgets no seat, and lets a lone player change device', async () => {
  const seats = [
    { kind: 'person' as const, name: '' },
    { kind: 'builtin' as const, name: '', bot: 'easy' },
    { kind: 'builtin' as const, name: 'Hal', bot: 'hard' },
  ]
  const arcade = await openArcade({
    settings: { lastGame: 'bisc', setups: { bisc: { options: { players: 3 }, seats } } },
  })
  const { page, keyboard } = arcade
  await openSetup(arcade, keyboard, 'bisc')
  await keyboard.set('seats', '2', 'left')
  await page.click('[data-seat="0"] [data-action=name]')
  const joinedAt = await page.evaluate(() => performance.now())
  const pad = await arcade.plugPad()
  await page.fill('.text-entry input', 'Châu')
  await page.click('.keys .primary')
  await page.click('[data-choice=seats] [data-step="1"]')
  expect(await page.locator('.seat [data-action=name]').allTextContents()).toEqual([
    'Châu',
    'Player 2',
    'Hal',
  ])
  expect(await seatedPlayers(arcade)).toEqual(['Person', 'Person', 'Hard'])

  // However soon after joining, a press at the end of a walk through the menu is no double tap.
  await page.evaluate((now) => void (performance.now = () => now), joinedAt)
  await pad.act('play')
  await page.evaluate('delete performance.now')
  await pad.answer('Just me')
  await arcade.playing()
  await reachTick(arcade, 1)
  expect(await page.evaluate(() => window.freeplayStage!.session!.run.setup.seats)).toMatchObject([
    { kind: 'person', name: 'Châu' },
    { bot: 'easy' },
    { bot: 'hard' },
  ])

  // The same by WASD, which is then the player's own, and works the menu.
  await keyboard.press('pause')
  await keyboard.act('leave')
  await openSetup(arcade, keyboard, 'bisc')
  await keyboard.type('s')
  // Any sooner, the second press would be a double tap.
  await page.waitForTimeout(1000)
  await keyboard.type('s')
  await page.click('[data-action=play]')
  await keyboard.answer('Just me')
  await keyboard.answer('Cancel')
  await keyboard.type('w')
  expect(await seatedPlayers(arcade)).toEqual(['Person', 'Easy', 'Hard'])
})
