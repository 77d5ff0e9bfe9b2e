// One job on a large file, in a process of its own so that its peak memory is the job's. It plays both the host and the page.
import { createWriteStream, openAsBlob, readFileSync } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { Folder } from '#electron/services/store/folder.ts'
import { openStore } from '#electron/services/store/index.ts'
import { restoreBackupFile, writeBackupFile } from '#shared/backup/backup-file.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'

const [job, file = '', dataDir = ''] = process.argv.slice(2)
const task = { onProgress() {}, signal: new AbortController().signal }
const host = () => openStore(new Folder(dataDir, { isWriter: true, onNotice: console.error })).handlers

function refuse(): void {
  try {
    decodeReplay(readFileSync(file))
  } catch (error) {
    if (error instanceof InputError) return
  }
  throw new Error(`${file} was not refused with a cause.`)
}

const before = process.cpuUsage()
if (job === 'back-up')
  await pipeline((await writeBackupFile(host(), task))!.stream(), createWriteStream(file))
else if (job === 'restore') await restoreBackupFile(await openAsBlob(file), host(), task)
else refuse()
const { user, system } = process.cpuUsage(before)
console.log(
  JSON.stringify({
    seconds: (user + system) / 1e6,
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  }),
)
