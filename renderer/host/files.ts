const DOWNLOAD_LIFETIME_MS = 60_000

/** The system's dialog for opening files. Empty if it is cancelled. */
export function pickFiles(accept: string, { multiple = false } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple })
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
