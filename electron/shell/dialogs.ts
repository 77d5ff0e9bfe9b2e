import { existsSync } from 'node:fs'
import { copyFile, rename, rm } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, extname, join } from 'node:path'
import type { BrowserWindow, FileFilter, OpenDialogOptions, Session } from 'electron'
import { z } from 'zod'
import { FILE_KINDS, type FileKind } from '#shared/data/file-kinds.ts'
import { messageOf } from '#shared/engine/basics.ts'
import type { Host, PickedKind } from '../services/host.ts'
import { Document } from '../services/store/document.ts'
import type { Folder } from '../services/store/folder.ts'
import type { ElectronApi } from './api.ts'
import { isAppBlob } from './protocol.ts'

const path = z.string().optional()
const foldersSchema = z.object({
  export: path,
  replay: path,
  level: path,
  backup: path,
  bot: path,
  python: path,
})
type LastFolders = z.infer<typeof foldersSchema>
type Use = keyof LastFolders

function filterFor(types: string[]): FileFilter {
  return { name: types.map((type) => `*${type}`).join(', '), extensions: types.map((type) => type.slice(1)) }
}

const EVERY_FILE: FileFilter = { name: '*', extensions: ['*'] }

function optionsFor(kind: FileKind): OpenDialogOptions {
  const { types, multiple } = FILE_KINDS[kind]
  const filters = [filterFor(types), EVERY_FILE]
  return { filters, properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'] }
}

const OPEN_OPTIONS: Record<PickedKind, OpenDialogOptions> = {
  replay: optionsFor('replay'),
  level: optionsFor('level'),
  backup: optionsFor('backup'),
  bot: { properties: ['openFile'], filters: [filterFor(['.py', '.js', '.mjs'])] },
  // A virtual environment is a hidden folder, and its Python is a link that must not be followed.
  python: { properties: ['openFile', 'showHiddenFiles', 'noResolveAliases'] },
}

/** A file that was there stays whole if the disk fills up. */
async function copyWhole(from: string, to: string): Promise<void> {
  const part = join(dirname(to), `.freeplay-${process.pid}.part`)
  try {
    await copyFile(from, part)
    await rename(part, to)
  } finally {
    await rm(part, { force: true })
  }
}

/** The system's file dialogs. Each kind opens where it was last used, or else where the last export went. */
export class FileDialogs {
  private readonly lastFolders: Document<LastFolders>
  /** A second press may come before the first one's dialog shows. */
  private isBusy = false

  constructor(
    private readonly electron: ElectronApi,
    private readonly window: BrowserWindow,
    private readonly profile: Folder,
  ) {
    this.lastFolders = new Document(profile, 'dialogs', {
      version: 1,
      read: (json) => foldersSchema.safeParse(json).data,
      write: (folders) => folders,
      merge: (_stored, waiting) => waiting,
    })
  }

  /**
   * The page exports a file as a download of a blob. A download's own dialog cannot complete a typed name, so
   * the file waits among Chromium's until the player has said where it goes.
   */
  askWhereToSave(session: Session, host: Host): void {
    const waiting = join(this.electron.app.getPath('userData'), 'export')
    session.on('will-download', (event, item) => {
      if (this.isBusy || !isAppBlob(item.getURL())) return event.preventDefault()
      this.isBusy = true
      item.setSavePath(waiting)
      let file = item.getFilename()
      const save = async (state: string): Promise<void> => {
        if (state !== 'completed') throw new Error(`The download was ${state}`)
        const chosen = await this.askForPath(join(this.startFolder('export'), file), extname(file))
        if (!chosen) return
        await copyWhole(waiting, (file = chosen))
        this.remember('export', file)
        host.sayExported(file)
      }
      item.once('done', (_event, state) => {
        void save(state)
          .catch((error) => host.notify({ kind: 'export-failed', file, detail: messageOf(error) }))
          .then(() => rm(waiting, { force: true }).catch(() => {}))
          .then(() => (this.isBusy = false))
      })
    })
  }

  /** Empty if the dialog is cancelled. */
  async pickFiles(kind: PickedKind, title: string | undefined): Promise<string[]> {
    if (this.isBusy) return []
    this.isBusy = true
    const options = { ...OPEN_OPTIONS[kind], title, defaultPath: this.startFolder(kind) }
    const { filePaths } = await this.electron.dialog
      .showOpenDialog(this.window, options)
      .finally(() => (this.isBusy = false))
    if (filePaths[0]) this.remember(kind, filePaths[0])
    return filePaths
  }

  private async askForPath(defaultPath: string, type: string): Promise<string | undefined> {
    const { canceled, filePath } = await this.electron.dialog.showSaveDialog(this.window, {
      title: basename(defaultPath),
      defaultPath,
      filters: [filterFor([type])],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return undefined
    if (filePath.toLowerCase().endsWith(type)) return filePath
    // The dialog saw the name without its ending, so it has not warned that this file would be replaced.
    return existsSync(filePath + type) ? this.askForPath(filePath + type, type) : filePath + type
  }

  private startFolder(use: Use): string {
    const last = this.lastFolders.content
    const folders = [last?.[use], last?.export, this.electron.app.getPath('documents')]
    return folders.find((folder) => folder && existsSync(folder)) ?? homedir()
  }

  private remember(use: Use, file: string): void {
    this.lastFolders.set({ ...this.lastFolders.content, [use]: dirname(file) })
    void this.profile.flush()
  }
}
