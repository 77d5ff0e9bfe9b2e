import { expect, test } from 'vitest'
import { openApp } from './support/index.ts'

test('takes keys again after it was minimised', async () => {
  const app = await openApp()
  await app.play('pacman')
  await app.desktop.run('xdotool', 'windowminimize', '--sync', app.window)
  await app.screen('pause')
  await app.desktop.run('wmctrl', '-i', '-a', app.window)
  await app.act('leave')
  await app.screen('shelf')
  expect(await app.page.evaluate('document.hasFocus()')).toBe(true)
})
