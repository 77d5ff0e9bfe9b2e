import { extname } from 'node:path'
import type { BrowserWindow, Session } from 'electron'
import type { Notice } from '#shared/bridge.ts'
import type { ElectronApi } from './api.ts'
import { isAppBlob } from './protocol.ts'

/** The page exports a file as a download of a blob. It is saved only where the player says. */
export function askWhereToSave(session: Session, notify: (notice: Notice) => void): void {
  session.on('will-download', (event, item) => {
    if (!isAppBlob(item.getURL())) return event.preventDefault()
    const name = item.getFilename()
    const extension = extname(name).slice(1)
    item.setSaveDialogOptions({
      defaultPath: name,
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    item.once('done', (_event, state) => {
      if (state === 'interrupted')
        notify({ kind: 'export-failed', file: item.getSavePath() || name, detail: '' })
    })
  })
}

export async function pickFile(
  { dialog }: ElectronApi,
  window: BrowserWindow,
  kind: 'bot' | 'python',
): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(
    window,
    kind === 'bot'
      ? {
          properties: ['openFile'],
          filters: [{ name: 'Python, JavaScript', extensions: ['py', 'js', 'mjs'] }],
        }
      : // A virtual environment is a hidden folder, and its Python is a link that must not be followed.
        { properties: ['openFile', 'showHiddenFiles', 'noResolveAliases'] },
  )
  return filePaths[0] ?? null
}
