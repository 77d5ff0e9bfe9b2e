import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { filesOf } from '#tests/electron/host-support/folders.ts'
import { FREEPLAY, startProcess } from '#tests/electron/host-support/host-process.ts'
import { openArcade } from './support/index.ts'

/** Starts Pac-Man, and gives a tick that no periodic save can hold yet. */
async function playBriefly(page: Page): Promise<number> {
  await page.click('[data-game=pacman]')
  await page.waitForSelector('main[data-screen=setup]')
  await page.click('[data-action=play]')
  const tick = await page.waitForFunction(() => {
    const session = window.freeplayStage?.session
    return session && session.purpose !== 'demo' && session.run.tick > 10 && session.run.tick
  })
  return (await tick.jsonValue()) as number
}

function savedTicks(dataDir: string): number {
  const [, text] = Object.entries(filesOf(dataDir)).find(([name]) => /^saves.*json$/.test(name)) ?? []
  return text ? JSON.parse(text).recording.ticks : 0
}

describe('the real page', () => {
  test('in a browser, gives way to a newer tab, and saves as its tab closes', async () => {
    const { page, dataDir } = await openArcade({ isInBrowser: true })
    const newer = await page.context().newPage()
    const requests: string[] = []
    newer.on('request', (request) => requests.push(request.url()))
    await newer.goto(page.url())
    await page.waitForSelector('main[data-screen=halted]')

    const tick = await playBriefly(newer)
    await newer.close({ runBeforeUnload: true })
    await expect.poll(() => savedTicks(dataDir)).toBeGreaterThanOrEqual(tick)
    expect(requests.filter((url) => !url.startsWith(page.url()))).toEqual([])
  })

  test('without the focus, pauses a game that a command hands to it', async () => {
    const arcade = await openArcade({ isInBrowser: true })
    await arcade.page.evaluate(() => void (document.hasFocus = () => false))
    await startProcess([...FREEPLAY, '--no-open', '--data-dir', arcade.dataDir, 'pacman'])
    await arcade.screen('pause')
    expect((await arcade.standing()).tick).toBe(0)
    await arcade.keyboard.act('resume')
    await expect.poll(async () => (await arcade.standing()).tick).toBeGreaterThan(0)
  })
})
