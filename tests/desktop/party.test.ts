import { expect, test } from 'vitest'
import { Caller } from '#tests/electron/services/party/support.ts'
import { openApp } from './support/index.ts'

async function openParty() {
  const app = await openApp()
  await app.act('party')
  await app.act('open')
  await app.until('document.querySelector("[data-action=end]")')
  const party = (await app.call('load')).party!
  const guest = await new Caller(party).say({ type: 'join', key: party.code, name: 'Mai' })
  await app.shows('Mai')
  return { app, guest }
}

test("the window's X and Ctrl+Q ask before they end a party", async () => {
  const { app, guest } = await openParty()
  await app.pressX()
  await app.shows('End the party and quit?')
  await app.press('Return')
  await app.until('!document.querySelector("[role=dialog]")')
  expect(guest.socket.readyState).toBe(guest.socket.OPEN)
  await app.press('ctrl+q')
  await app.choose('[role=dialog] .danger')
  expect(await app.exited).toBe(0)
  await guest.closed
})

test('a party keeps the computer awake, plays on with no frames, and lets a hung window close', async () => {
  const { app, guest } = await openParty()
  await expect.poll(() => app.keepsAwake()).toBe(true)
  await app.press('Escape')
  await app.play('pacman')
  await app.page.evaluate('window.requestAnimationFrame = () => 0')
  const [tick, heard] = [await app.tick(), guest.heard.length]
  await expect.poll(() => app.tick()).toBeGreaterThan(tick + 60)
  expect(guest.heard.length).toBeGreaterThan(heard + 5)
  expect(await app.inMain('window.webContents.getBackgroundThrottling()')).toBe(false)

  await app.press('Escape')
  await app.screen('pause')
  expect(await app.keepsAwake()).toBe(true)
  await app.call('closeParty')
  await expect.poll(() => app.keepsAwake()).toBe(false)

  await app.call('openParty', {})
  await app.page.evaluate('setTimeout(() => { for (;;); })')
  await app.pressX()
  expect(await app.exited).toBe(0)
})
