import { expect, it } from 'vitest'
import { HUES } from '#renderer/theme/tokens.ts'
import { GAMES } from '#shared/games/index.ts'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'
import type { Pad } from './support/pad.ts'
import { loseQuickly, openSetup, seriousViolations, startGame } from './support/steps.ts'

/** Waits for a screen, which must be readable and have the focus somewhere in it. */
async function visit(arcade: Arcade, screen: string, faults: string[]) {
  await arcade.screen(screen)
  faults.push(...(await seriousViolations(arcade)).map((fault) => `${screen}: ${fault}`))
  if (screen !== 'play' && screen !== 'attract') await arcade.page.waitForSelector('main :focus')
}

/** Presses about until the rules have had an action from the person. */
async function takePart({ page }: Arcade, pad: Pad) {
  const hasActed = () =>
    page.evaluate(() => window.freeplayStage!.session!.run.recording().inputs[0]!.length > 0)
  await expect.poll(() => pad.press('left', 'right', 'confirm').then(hasActed)).toBe(true)
}

it('plays every game with a pad whose D-pad is a hat axis', async () => {
  const arcade = await openArcade()
  const pad = await arcade.plugPad({ id: 'Arcade stick', hasHat: true })
  const faults: string[] = []
  for (const { id } of GAMES) {
    await openSetup(arcade, pad, id)
    await visit(arcade, 'setup', faults)
    await pad.act('play')
    await arcade.playing()
    await visit(arcade, 'play', faults)
    await takePart(arcade, pad)
    if ((await arcade.page.getAttribute('main', 'data-screen')) === 'results') {
      await pad.act('shelf')
      continue
    }
    await pad.press('pause')
    await pad.act('leave')
  }
  await visit(arcade, 'shelf', faults)
  expect(faults).toEqual([])
})

it('reaches every screen with a pad alone', async () => {
  const arcade = await openArcade()
  const { page } = arcade
  const pad = await arcade.plugPad({ id: 'Wireless Controller (Vendor: 054c Product: 09cc)' })
  const faults: string[] = []
  const look = (screen: string) => visit(arcade, screen, faults)
  expect(await page.getAttribute('.cabinet.chosen kbd', 'aria-label')).toBe('cross')

  await pad.act('players')
  await look('players')
  await pad.choose('[data-player]')
  await pad.choose('[data-tab=pacman]')
  await look('player')
  await pad.press('back', 'back')
  await pad.act('settings')
  await look('settings')
  await pad.act('about')
  await page.getByText('The Freeplay contributors').waitFor()
  await look('about')
  await pad.press('back')
  await pad.act('controls')
  await look('controls')
  await pad.press('back', 'back')

  await pad.act('party')
  await look('party')
  await pad.act('open')
  await pad.set('door', 'Locked')
  await look('party')
  await pad.act('end')
  await page.waitForSelector('[data-action=open]')
  await pad.press('back')

  await openSetup(arcade, pad, 'arkanoid')
  for (const name of ['levels', 'editor']) {
    await pad.choose(`[data-page="${name}"]`)
    await look(name)
    await pad.press('back')
  }
  await arcade.screen('setup')
  await pad.press('back')

  await startGame(arcade, pad, 'pacman')
  await pad.press('pause')
  await look('pause')
  await pad.act('help')
  await look('pause')
  await pad.press('back', 'pause')
  await loseQuickly(arcade)
  await look('results')
  await pad.choose('.keys .primary')
  await pad.act('watch')
  await look('replay')
  await pad.act('inspect')
  await look('replay')
  await pad.press('back')
  await pad.act('setup')
  await pad.act('more')
  await look('setup')
  await pad.press('back', 'back')
  await pad.act('scores')
  await look('scores')

  // Time passes quickly for whatever waits long.
  await page.evaluate(() => {
    const wait = setTimeout
    Object.assign(window, {
      setTimeout: (work: () => void, ms: number) => wait(work, ms > 30_000 ? 300 : ms),
    })
  })
  await pad.press('back')
  await look('attract')
  await page.waitForFunction(() => (window.freeplayStage?.session?.run.tick ?? 0) > 10)
  expect(await page.textContent('.top-scores')).toContain('Player 1')
  await Promise.all([arcade.screen('shelf'), pad.press('confirm')])
  expect(faults).toEqual([])
})

it('starts in the language of the system, and remembers other settings', async () => {
  const arcade = await openArcade({ locale: 'vi-VN' })
  expect(await arcade.page.textContent('[data-action="settings"]')).toBe('Cài đặt')
  await arcade.keyboard.act('settings')
  await arcade.keyboard.set('language', 'English')
  await arcade.keyboard.set('palette', 'Colour-blind')
  await arcade.keyboard.set('musicVolume', '30%', 'left')
  await arcade.keyboard.press('back')
  await arcade.screen('shelf')
  await arcade.restart()
  await arcade.page.click('button:text-is("Settings")')
  expect(await arcade.page.getAttribute('[data-choice="musicVolume"]', 'aria-valuetext')).toBe('30%')
  const red = await arcade.page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--red'))
  expect(red).toBe(HUES['colour-blind'].red)
})
