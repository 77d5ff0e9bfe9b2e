import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'

export const MAX_LOG_BYTES = 500_000

export type Log = (text: string) => void

/** Appends to freeplay.log. A full one becomes freeplay.old.log. */
export function createLog(dataDir: string): Log {
  const file = join(dataDir, 'freeplay.log')
  return (text) => {
    // Indented, so that no text can pass for an entry of its own.
    const entry = `${new Date().toISOString()} ${text.replace(/\r\n?|\n/g, '\n  ')}\n`
    try {
      mkdirSync(dataDir, { recursive: true })
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
      if (size + Buffer.byteLength(entry) > MAX_LOG_BYTES) renameSync(file, join(dataDir, 'freeplay.old.log'))
      appendFileSync(file, entry)
    } catch {
      // Ignored: if the disk takes no writes, the store tells the player.
    }
  }
}
