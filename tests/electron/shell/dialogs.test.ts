import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { DownloadItem } from 'electron'
import { expect, test, vi } from 'vitest'
import { expectExit, openShell } from '../host-support/built-shell.ts'
import type { FakeElectron } from '../host-support/fake-electron.ts'
import { tempDir } from '../host-support/folders.ts'
import { Events, strict } from '../host-support/strict.ts'

function download(electron: FakeElectron, savePath = '', url = 'blob:app://freeplay/1') {
  const setSaveDialogOptions = vi.fn()
  const events = new Events('done')
  const item = strict<DownloadItem>({
    ...events.members(),
    getURL: () => url,
    getFilename: () => 'scores.csv',
    getSavePath: () => savePath,
    setSaveDialogOptions,
  })
  return {
    isRefused: electron.sessionEvents.emit('will-download', {}, item).defaultPrevented,
    dialog: setSaveDialogOptions.mock.lastCall?.[0],
    end: (state: string) => events.emit('done', {}, state),
  }
}

test('an export gets a save dialog and is told if it fails; no other download starts', async () => {
  const { electron, events } = await openShell(tempDir())
  expect(download(electron, '', 'app://freeplay/index.html').isRefused).toBe(true)
  const saving = download(electron, '/full/scores.csv')
  expect(saving).toMatchObject({
    isRefused: false,
    dialog: { title: 'scores.csv', defaultPath: 'scores.csv' },
  })
  saving.end('interrupted')
  expect(events).toMatchObject([{ data: { kind: 'export-failed', file: '/full/scores.csv' } }])
})

test('each dialog opens where it was last used, also after a restart, unless that folder is gone', async () => {
  const [dataDir, exports, bots] = [tempDir(), tempDir(), tempDir({ 'mine.mjs': '' })]
  const first = await openShell(dataDir)
  download(first.electron, join(exports, 'a.csv')).end('completed')
  download(first.electron).end('cancelled')
  first.electron.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [join(bots, 'mine.mjs')] })
  await first.bridge.call('pickBot', undefined)
  first.window.close()
  await expectExit(first.electron)

  const { electron, bridge } = await openShell(dataDir)
  expect(download(electron).dialog.defaultPath).toBe(join(exports, 'scores.csv'))
  await bridge.call('pickBot', undefined)
  expect(electron.showOpenDialog.mock.lastCall?.[1]).toMatchObject({ defaultPath: bots })
  await bridge.call('pickPython', undefined)
  expect(electron.showOpenDialog.mock.lastCall?.[1]).not.toHaveProperty('defaultPath')
  rmSync(exports, { recursive: true })
  expect(download(electron).dialog.defaultPath).toBe('scores.csv')
})
