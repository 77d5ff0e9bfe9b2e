import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Folder } from '#electron/services/store/folder.ts'
import { openStore } from '#electron/services/store/index.ts'
import { restoreBackupFile, writeBackupFile } from '#shared/backup/backup-file.ts'
import type { Notice } from '#shared/bridge.ts'
import type { Settings } from '#shared/data/settings.ts'
import type { Task } from '#shared/engine/basics.ts'

/** A folder with these files, removed after the test. */
export function tempDir(files: Record<string, string | Buffer> = {}): string {
  const dir = mkdtempSync(join(tmpdir(), 'freeplay-test-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), content)
  }
  return dir
}

/** Every file's bytes, one character each, by its name. */
export function filesOf(dir: string): Record<string, string> {
  const names = readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort()
  const files = names.filter((name) => statSync(join(dir, name)).isFile())
  return Object.fromEntries(
    files.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(dir, name), 'latin1')]),
  )
}

export const jsonOf = (dir: string, name: string) => JSON.parse(readFileSync(join(dir, name), 'utf8'))

const UNWATCHED: Task = { onProgress() {}, signal: new AbortController().signal }

/** The store as a start of the app opens it. */
export async function startStore(dir: string) {
  const notices: Notice[] = []
  const folder = new Folder(dir, { isWriter: true, onNotice: (notice) => notices.push(notice) })
  const store = openStore(folder)
  onTestFinished(() => folder.close().then(() => {}))
  await folder.flush()
  const runIds = () => store.contents().scores.map((score) => score.runId)
  return {
    ...store.handlers,
    saveSettings: (after: Settings, before = store.contents().settings) =>
      store.handlers.saveSettings({ before, after }),
    contents: () => store.contents(),
    runIds,
    notices,
    folder,
    backUp: async (task = UNWATCHED) => (await writeBackupFile(store.handlers, task))!.text(),
    restore: async (file: string | Buffer, task = UNWATCHED) =>
      (await restoreBackupFile(new Blob([new Uint8Array(Buffer.from(file))]), store.handlers, task))!,
  }
}
