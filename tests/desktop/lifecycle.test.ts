import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test } from 'vitest'
import { callHost } from '#tests/electron/host-support/host-process.ts'
import { runOf } from '#tests/electron/host-support/samples.ts'
import { App, cliCommand, startAgain } from './support/app.ts'
import type { Desktop } from './support/desktop.ts'
import { openApp, openDesktop } from './support/index.ts'

const PRINT_ERROR_BOXES = 'electron.dialog.showErrorBox = (_title, text) => console.error(text)'

function freeplay(desktop: Desktop, ...args: string[]) {
  const [program, ...first] = cliCommand()
  const child = desktop.spawn(program, [...first, ...args])
  const lines: string[] = []
  for (const stream of [child.stdout, child.stderr])
    createInterface(stream).on('line', (line) => lines.push(line))
  return { child, printed: () => lines.join('\n'), exited: once(child, 'close').then(([code]) => code) }
}

test('a crashed page is loaded again and told, unless it keeps crashing', async () => {
  const app = await openApp()
  await app.inMain(PRINT_ERROR_BOXES)
  const crash = () => app.inMain("process.kill(window.webContents.getOSProcessId(), 'SIGKILL')")
  for (let crashes = 0; crashes < 3; crashes++) {
    await app.call('keepAwake', true)
    app.page.close()
    await crash()
    await expect.poll(() => app.keepsAwake()).toBe(false)
    await app.attach()
    await app.shows('The window crashed')
  }
  await crash()
  expect(await app.exited).toBe(1)
  expect(app.output).toContain('keeps crashing')
})

test('a preload that fails stops the app, with its cause', async () => {
  const app = await openApp()
  const filePath = join(app.desktop.home, 'broken.cjs')
  writeFileSync(filePath, 'throw new Error("no bridge")')
  await app.inMain(PRINT_ERROR_BOXES)
  await app.inMain(
    `window.webContents.session.registerPreloadScript({ type: 'frame', filePath: '${filePath}' })`,
  )
  await app.page.evaluate('void setTimeout(() => location.reload())')
  expect(await app.exited).toBe(1)
  expect(app.output).toContain('broken.cjs failed: no bridge')
})

test('changes that could not be written are mentioned on the way out', async () => {
  const desktop = await openDesktop()
  writeFileSync(join(desktop.home, 'file'), '')
  const app = await App.start(desktop, ['--data-dir', 'file/data'])
  await app.inMain(PRINT_ERROR_BOXES)
  await app.call('finishRun', runOf('a'))
  await app.pressX()
  expect(await app.exited).toBe(0)
  expect(app.output).toContain('They are in the backup')
})

test('a command hands its game to the open arcade, and one with bots gets a window that writes nothing', async () => {
  const app = await openApp()
  const { desktop } = app
  await freeplay(desktop, 'bisc').exited
  await app.until('freeplayStage.session.run.game.id === "bisc" && freeplayStage.session.purpose === "play"')

  const bot = `export class MLPlay { update() { console.log('xin chào'); return 'NONE' } reset() {} }`
  writeFileSync(join(desktop.home, 'bot.mjs'), bot)
  const command = freeplay(desktop, ...'--data-dir unused -1 --max-frames 30 -i bot.mjs pacman'.split(' '))
  expect(await command.exited).toBe(0)
  expect(command.printed()).toContain('xin chào')
  expect(command.printed()).not.toContain('browser')
  expect(existsSync(join(desktop.home, 'unused'))).toBe(false)
})

test("a command's bot plays on while its window is minimised, and its error ends both", async () => {
  const desktop = await openDesktop()
  const bot = `import { existsSync } from 'node:fs'
    export class MLPlay {
      hiddenFrames = 0
      update() {
        console.log('playing')
        if (existsSync('${desktop.home}/hidden') && ++this.hiddenFrames > 60) throw new Error('my mistake')
        return 'NONE'
      }
      reset() {}
    }`
  writeFileSync(join(desktop.home, 'bot.mjs'), bot)
  const command = freeplay(desktop, '-i', 'bot.mjs', 'pacman')
  await expect.poll(command.printed).toContain('playing')
  await desktop.run('xdotool', 'windowminimize', '--sync', await desktop.active('Freeplay'))
  writeFileSync(join(desktop.home, 'hidden'), '')
  await expect.poll(command.printed).toContain('my mistake')
  expect(await command.exited).toBe(3)
  expect(command.printed()).not.toContain('unexpectedly')
  await expect.poll(() => desktop.find('Freeplay')).toBeUndefined()
})

test("the command's window opens a party, and ends with the command, unasked", async () => {
  const desktop = await openDesktop()
  const command = freeplay(desktop, '--party', '--party-address=127.0.0.1')
  await expect.poll(command.printed).toMatch(/^Guests join at http:\/\/127\.0\.0\.1/)
  await desktop.active('Freeplay')
  command.child.kill('SIGINT')
  expect(await command.exited).toBe(0)
  expect(command.printed()).not.toContain('unexpectedly')
  expect(await desktop.find('Freeplay')).toBeUndefined()
})

test('with a browser host on the folder, its page opens instead, and gets the file', async () => {
  const desktop = await openDesktop()
  const opened = desktop.standIn('xdg-open')
  const host = freeplay(desktop, '--no-open')
  await expect.poll(host.printed).toContain('http')
  const [url] = /http\S+/.exec(host.printed())!
  expect(await startAgain(desktop, 'a.replay')).toBe(0)
  await expect.poll(opened).toBe(url)
  expect(await callHost(url, 'takeFiles')).toMatchObject({ value: [{ name: 'a.replay' }] })
})
