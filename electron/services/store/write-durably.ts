import { open } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'

/** Windows refuses to read or replace a file while a virus scanner or an indexer has it open. */
export const BUSY_WAIT_MS = process.platform === 'win32' ? 2000 : 0

/** Replaces a file whole or not at all: temporary file, fsync, rename. */
export async function writeDurably(path: string, content: Buffer | Buffer[]): Promise<void> {
  // Given a buffer or a string, it would take the short write of a nearly full disk for a whole one.
  await writeFile(path, Readable.from([content].flat()), { timeout: BUSY_WAIT_MS })
  await syncDirectory(dirname(path))
}

/** Makes the rename outlast a power cut, on the systems that can. */
async function syncDirectory(path: string): Promise<void> {
  const directory = await open(path).catch(() => undefined)
  await directory?.sync().catch(() => {})
  await directory?.close()
}
