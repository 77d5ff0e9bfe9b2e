import { existsSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import type { BrowserWindow, OpenDialogOptions, Session } from 'electron'
import { z } from 'zod'
import type { Notice } from '#shared/bridge.ts'
import { Document } from '../services/store/document.ts'
import type { Folder } from '../services/store/folder.ts'
import type { ElectronApi } from './api.ts'
import { isAppBlob } from './protocol.ts'

const foldersSchema = z.object({ export: z.string(), bot: z.string(), python: z.string() }).partial()
type LastFolders = z.infer<typeof foldersSchema>

const OPEN_OPTIONS: Record<'bot' | 'python', OpenDialogOptions> = {
  bot: {
    properties: ['openFile'],
    filters: [{ name: 'Python, JavaScript', extensions: ['py', 'js', 'mjs'] }],
  },
  // A virtual environment is a hidden folder, and its Python is a link that must not be followed.
  python: { properties: ['openFile', 'showHiddenFiles', 'noResolveAliases'] },
}

/** The system's file dialogs. Each kind opens where it was last used: Electron would start in Downloads. */
export class FileDialogs {
  private readonly lastFolders: Document<LastFolders>

  constructor(
    private readonly electron: ElectronApi,
    private readonly window: BrowserWindow,
    private readonly profile: Folder,
  ) {
    this.lastFolders = new Document(profile, 'dialogs', {
      read: (json) => foldersSchema.safeParse(json).data,
      write: (folders) => folders,
      merge: (_stored, waiting) => waiting,
    })
  }

  /** The page exports a file as a download of a blob. It is saved only where the player says. */
  askWhereToSave(session: Session, notify: (notice: Notice) => void): void {
    session.on('will-download', (event, item) => {
      if (!isAppBlob(item.getURL())) return event.preventDefault()
      const name = item.getFilename()
      const extension = extname(name).slice(1)
      item.setSaveDialogOptions({
        // With no title, the dialog shows the blob's URL.
        title: name,
        defaultPath: join(this.lastFolder('export') ?? '', name),
        filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      item.once('done', (_event, state) => {
        if (state === 'completed') this.remember('export', item.getSavePath())
        if (state === 'interrupted')
          notify({ kind: 'export-failed', file: item.getSavePath() || name, detail: '' })
      })
    })
  }

  async pickFile(kind: 'bot' | 'python'): Promise<string | null> {
    const defaultPath = this.lastFolder(kind)
    const { filePaths } = await this.electron.dialog.showOpenDialog(this.window, {
      ...OPEN_OPTIONS[kind],
      ...(defaultPath && { defaultPath }),
    })
    const [file = null] = filePaths
    if (file) this.remember(kind, file)
    return file
  }

  private lastFolder(kind: keyof LastFolders): string | undefined {
    const folder = this.lastFolders.content?.[kind]
    return folder && existsSync(folder) ? folder : undefined
  }

  private remember(kind: keyof LastFolders, file: string): void {
    this.lastFolders.set({ ...this.lastFolders.content, [kind]: dirname(file) })
    void this.profile.flush()
  }
}
