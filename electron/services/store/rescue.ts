import { rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { codeOf } from '../error-code.ts'
import { makeBackup, type Parts } from './backup.ts'

/** The last resort, when Freeplay ends and the data folder still takes no writes. */
export function rescue(parts: Parts): string {
  const name = `freeplay-rescue-${new Date().toISOString().replace(/\D/g, '')}.json`
  for (const dir of [homedir(), tmpdir()]) {
    const file = join(dir, name)
    try {
      writeFileSync(file, makeBackup(parts), { flag: 'wx', mode: 0o600 })
      return `They are in the backup ${file}, which the arcade can restore.`
    } catch (error) {
      if (codeOf(error) === 'ENOSPC') rmSync(file, { force: true })
    }
  }
  return 'No backup could be written elsewhere either.'
}
