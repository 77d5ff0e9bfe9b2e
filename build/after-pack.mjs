import { chmodSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Electron's libraries come marked as programs, which Debian's policy forbids.
 * @param {{ appOutDir: string, electronPlatformName: string }} context
 */
export default function afterPack({ appOutDir, electronPlatformName }) {
  if (electronPlatformName !== 'linux') return
  for (const name of readdirSync(appOutDir)) if (/\.so\b/.test(name)) chmodSync(join(appOutDir, name), 0o644)
}
