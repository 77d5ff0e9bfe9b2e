import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import { App, PROJECT, startAgain } from './support/app.ts'
import { until } from './support/desktop.ts'
import { openApp, openDesktop } from './support/index.ts'

const STORED = join(PROJECT, 'tests/fixtures/format-1-modes/data')
const REPLAY = encodeReplay(JSON.parse(readFileSync(join(STORED, 'replays/last-bisc.json'), 'utf8')))
const LEVEL = readFileSync(join(STORED, 'levels/Forge gate.level'))

test('a backup starts in Documents, gets its ending, and says where it went or why not; a restore starts there', async () => {
  const desktop = await openDesktop()
  const [documents, stick] = ['Documents', 'stick'].map((name) => join(desktop.home, name)) as [
    string,
    string,
  ]
  for (const dir of [documents, stick, join(desktop.home, '.config')]) mkdirSync(dir)
  writeFileSync(join(desktop.home, '.config/user-dirs.dirs'), `XDG_DOCUMENTS_DIR="${documents}"\n`)
  let app = await App.start(desktop)
  const backUp = async () => {
    await app.act('back-up')
    const title = await until('the dialog', async () =>
      /freeplay-backup\S+/.exec(await desktop.run('wmctrl', '-l')),
    )
    return title![0]
  }
  await app.act('settings')
  await desktop.answerDialog(await backUp(), 'mine')
  await app.shows(`Saved as ${documents}/mine.json`)
  expect(readdirSync(documents)).toEqual(['mine.json'])

  // The dialog knew nothing of mine.json, so it comes again with that name.
  writeFileSync(join(documents, 'mine.json'), 'precious')
  await desktop.answerDialog(await backUp(), 'mine')
  await desktop.active('mine.json')
  await desktop.keys('Escape')
  mkdirSync(join(desktop.home, 'locked'), { mode: 0o555 })
  await desktop.answerDialog(await backUp(), '../locked/copy.json')
  await app.shows('locked/copy.json could not be saved: permission is denied')
  await desktop.answerDialog(await backUp(), '../stick/copy.json')
  await app.shows(`${stick}/copy.json`)
  expect(readFileSync(join(documents, 'mine.json'), 'utf8')).toBe('precious')

  await app.pressX()
  await app.exited
  app = await App.start(desktop)
  await app.act('settings')
  await app.act('restore')
  await desktop.active('Restore a backup')
  await desktop.keys('ctrl+l')
  await desktop.answerDialog('Restore a backup', 'copy.json')
  await app.shows('Backup restored')
})

test('a file opens at the start or in the open arcade, where a game under way is kept', async () => {
  const desktop = await openDesktop()
  const put = (name: string, content: Uint8Array | string) => {
    writeFileSync(join(desktop.home, name), content)
    return join(desktop.home, name)
  }
  const app = await App.start(desktop, [put('Cổng lò.level', LEVEL)])
  await app.until('document.querySelector(`[data-screen=levels] [data-level="Cổng lò"]`)')
  await app.press('Escape')
  await app.screen('setup')
  await app.press('Escape')

  await app.play('pacman')
  await app.page.evaluate('void (window.runBefore = freeplayStage.session.run)')
  expect(await startAgain(desktop, pathToFileURL(put('ván #1.replay', REPLAY)).href)).toBe(0)
  await app.screen('replay')
  await app.until('freeplayStage.session.run.game.id === "bisc"')
  expect(readdirSync(join(app.dataDir, 'saves'))).not.toEqual([])
  await app.press('Escape')
  await app.screen('pause')
  await app.until('freeplayStage.session.run === runBefore')

  put('cut.replay', REPLAY.subarray(0, 60))
  await startAgain(desktop, 'cut.replay', 'gone.replay', put('notes.txt', ''), '.config')
  for (const text of ['part of the file is missing', 'gone.replay cannot be found', 'notes.txt is neither'])
    await app.shows(text)
  await app.shows('.config is not a file')
  await app.screen('pause')

  // As macOS does it.
  await app.inMain(`electron.app.emit('open-file', { preventDefault() {} }, '${put('mac.replay', REPLAY)}')`)
  await app.screen('replay')
})

test("Settings opens the data folder, and Your own bot the bots' folder or a bot from anywhere", async () => {
  const desktop = await openDesktop()
  const opened = desktop.standIn('xdg-open')
  const app = await App.start(desktop)
  await app.act('settings')
  await app.act('data-folder')
  await expect.poll(opened).toBe(app.dataDir)
  await app.press('Escape')

  await app.choose('[data-game=bisc]')
  await app.choose('[data-seat="0"] [data-action=player]')
  await app.choose('[role=dialog] .rows > :nth-last-child(2)')
  await app.act('bots-folder')
  await expect.poll(opened).toBe(join(app.dataDir, 'bots'))
  expect(existsSync(join(app.dataDir, 'bots'))).toBe(true)
  writeFileSync(join(desktop.home, 'mine.mjs'), 'export class MLPlay {}')
  await app.act('pick')
  await desktop.answerDialog('Your own bot', join(desktop.home, 'mine.mjs'))
  await app.shows('mine.mjs')
})

test("About has the version, and Freeplay's, Electron's and Chromium's licences", async () => {
  const app = await openApp()
  await app.act('settings')
  await app.act('about')
  await app.shows(`Freeplay ${(await app.call('load')).host.version}`)
  await app.shows('The Freeplay contributors')
  await app.press('Down')
  await app.shows('Electron contributors')
  const licenses = await app.call('listLicenses')
  expect(licenses.filter(({ group }) => group === 'chromium').length).toBeGreaterThan(300)
  const v8 = licenses.findIndex(({ name }) => name === 'V8 JavaScript Engine')
  expect(await app.call('readLicense', v8)).toContain('"AS IS"')

  await app.press(
    ...Array<string>(licenses.findIndex(({ name }) => name.startsWith('bungee')) - 1).fill('Down'),
  )
  await app.shows('OPEN FONT LICENSE')
  await app.press('Right', 'Down')
  await app.until('document.querySelector(".about-text").scrollTop > 0')
})
