import { rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { codeOf } from '../error-code.ts'
import { backupOfScores, backupWithoutReplays, replayEntries, type Parts } from './backup.ts'
import { formatObject, type JsonObject } from './json.ts'

/** The other replays are in the data folder still, and may be hundreds of megabytes. */
function backupWithUnwrittenReplays(parts: Parts): JsonObject {
  const ids = parts.runs.replays.ids().filter((id) => parts.folder.isUnwritten(`replays/${id}.json`))
  return { ...backupWithoutReplays(parts), replays: replayEntries(parts, ids) }
}

/** The last resort, when Freeplay ends and the data folder still takes no writes. */
export function rescue(parts: Parts): string {
  const name = `freeplay-rescue-${new Date().toISOString().replace(/\D/g, '')}.json`
  const attempts = [
    { subject: 'They', backUp: backupWithUnwrittenReplays },
    { subject: 'The scores, and nothing else,', backUp: backupOfScores },
  ]
  for (const { subject, backUp } of attempts) {
    for (const dir of [homedir(), tmpdir()]) {
      const file = join(dir, name)
      try {
        writeFileSync(file, formatObject(backUp(parts)), { flag: 'wx', mode: 0o600 })
        return `${subject} are in the backup ${file}, which the arcade can restore.`
      } catch (error) {
        if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error))) rmSync(file, { force: true })
      }
    }
  }
  return 'No backup could be written elsewhere either.'
}
