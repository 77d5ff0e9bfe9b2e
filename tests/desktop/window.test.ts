import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { GAMES } from '#shared/games/index.ts'
import { filesOf } from '#tests/electron/host-support/folders.ts'
import { App, PROJECT, startAgain } from './support/app.ts'
import { until } from './support/desktop.ts'
import { openApp, openDesktop } from './support/index.ts'

test('takes keys again after it was minimised, and a second start restores it', async () => {
  const app = await openApp()
  const minimise = () => app.desktop.run('xdotool', 'windowminimize', '--sync', app.window)
  await app.play('pacman')
  await minimise()
  await app.screen('pause')
  await app.desktop.run('wmctrl', '-i', '-a', app.window)
  await app.act('leave')
  await app.screen('shelf')

  await minimise()
  expect(await startAgain(app.desktop)).toBe(0)
  await app.act('settings')
  await app.screen('settings')
})

test.each([
  [1366, 768, 1.5],
  [1920, 1080, 2],
])('fits a screen of %i by %i at a scale of %d', async (width, height, scale) => {
  const desktop = await openDesktop(`${width}x${height}`)
  const app = await App.start(desktop, [`--force-device-scale-factor=${scale}`])
  const edges = async () => {
    const bounds = await desktop.bounds(app.window)
    return Math.max(-bounds.x, -bounds.y, bounds.x + bounds.width - width, bounds.y + bounds.height - height)
  }
  await expect.poll(edges).toBeLessThanOrEqual(0)
  const outOfSight = () =>
    app.page.evaluate(`[...document.querySelectorAll('main button')]
      .filter((button) => button.getBoundingClientRect().bottom > innerHeight)
      .map((button) => button.textContent)`)
  await expect.poll(outOfSight).toEqual([])
  for (const { id } of GAMES) {
    await app.choose(`[data-game=${id}]`)
    await app.screen('setup')
    await expect.poll(outOfSight).toEqual([])
    await app.press('Escape')
  }
  await app.play('pacman')
})

test('remembers its size and place behind maximised, and maximised behind fullscreen', async () => {
  const desktop = await openDesktop()
  let app = await App.start(desktop)
  const state = () => desktop.stateOf(app.window)
  const maximise = (how: string) =>
    desktop.run('wmctrl', '-i', '-r', app.window, '-b', `${how},maximized_vert,maximized_horz`)
  const restart = async () => {
    await app.press('ctrl+q')
    expect(await app.exited).toBe(0)
    app = await App.start(desktop)
  }
  await desktop.run('wmctrl', '-i', '-r', app.window, '-e', '0,140,90,1000,700')
  // It is stored with no quit event, as none comes when Windows shuts down.
  const profile = await app.inMain<string>("electron.app.getPath('userData')")
  await until('the size', () => readFileSync(join(profile, 'window.json'), 'utf8').includes('1000'))
  const before = await desktop.bounds(app.window)
  await maximise('add')
  await expect.poll(state).toContain('MAXIMIZED')
  await restart()
  await expect.poll(state).toContain('MAXIMIZED')

  await app.press('F11')
  await expect.poll(state).toContain('FULLSCREEN')
  await restart()
  await expect.poll(state).toContain('FULLSCREEN')
  await app.press('alt+Return')
  await expect.poll(state).not.toContain('FULLSCREEN')
  await expect.poll(state).toContain('MAXIMIZED')
  await maximise('remove')
  await expect.poll(() => desktop.bounds(app.window)).toEqual(before)
  await app.screen('shelf')
})

test('is Freeplay to a dock and to the volume mixer', async () => {
  const desktop = await openDesktop()
  const modules = ['module-null-sink', `module-native-protocol-unix socket=${desktop.home}/pulse`]
  desktop.spawn('pulseaudio', ['-n', '--exit-idle-time=-1', ...modules.map((each) => `--load=${each}`)])
  await until('the sound server', () => desktop.run('pactl', 'info'))
  const app = await App.start(desktop)
  const config = readFileSync(join(PROJECT, 'electron-builder.yml'), 'utf8')
  const [, entryClass] = /StartupWMClass: (.+)/.exec(config)!
  expect(await desktop.run('xprop', '-id', app.window, 'WM_CLASS')).toContain(`"${entryClass}"`)
  await expect
    .poll(() => desktop.run('pactl', 'list', 'sink-inputs'))
    .toContain('application.name = "Freeplay"')
})

test.each(['its X', 'Ctrl+Q'])(
  'keeps the display awake during play, and saves as %s closes it',
  async (way) => {
    const app = await openApp()
    expect(await app.keepsAwake()).toBe(false)
    await app.play('pacman')
    await expect.poll(() => app.keepsAwake()).toBe(true)
    const tick = await app.tick()
    await (way === 'its X' ? app.pressX() : app.press('ctrl+q'))
    expect(await app.exited).toBe(0)
    const [save] = Object.values(filesOf(join(app.dataDir, 'saves')))
    expect(JSON.parse(save!).recording.ticks).toBeGreaterThanOrEqual(tick)
  },
)
