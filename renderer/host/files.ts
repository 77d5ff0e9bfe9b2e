import { strToU8 } from 'fflate'
import { FILE_PART_BYTES, type OpenedFile } from '#shared/bridge.ts'
import { FILE_KINDS, type FileKind } from '#shared/data/file-kinds.ts'
import { call } from './bridge.ts'

const DOWNLOAD_LIFETIME_MS = 60_000

/** Stops soon after the limit: that is enough for the file's reader to refuse it. */
export async function fetchFile({ id, name }: OpenedFile, maxBytes: number): Promise<File> {
  const parts: Blob[] = []
  for (let start = 0; start <= maxBytes; start += FILE_PART_BYTES) {
    const bytes = strToU8(atob(await call('readFile', { id, start })), true)
    parts.push(new Blob([bytes]))
    if (bytes.length < FILE_PART_BYTES) break
  }
  return new File(parts, name)
}

/** The system's dialog for opening files. Empty if it is cancelled. */
export async function pickFiles(kind: FileKind, title: string): Promise<File[]> {
  const { types, maxBytes, multiple } = FILE_KINDS[kind]
  // In Electron, the dialog of an input takes neither a title nor a folder.
  if (window.freeplay)
    return Promise.all((await call('pickFiles', { kind, title })).map((file) => fetchFile(file, maxBytes)))
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: types.join(),
    multiple,
  })
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]))
    input.addEventListener('cancel', () => resolve([]))
    input.click()
  })
}

/** Electron asks where to save it; a browser downloads it. */
export function offerFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS)
}
