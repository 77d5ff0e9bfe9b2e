// oxlint-disable-next-line no-restricted-imports
import { cpSync } from 'node:fs'

/**
 * Without a filter, Node 22 and 24 copy in native code. On Windows that crashes, or copies nothing, when a path
 * has accents.
 */
export function copyFolder(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: () => true })
}
