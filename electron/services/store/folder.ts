import { closeSync, existsSync, openSync, readdirSync, readSync, renameSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { readFileSync } from 'atomically'
import type { Notice } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { codeOf } from '../error-code.ts'
import { isReplay, Memory } from './memory.ts'
import { BUSY_WAIT_MS, writeDurably } from './write-durably.ts'

/** How often failed writes are tried again, and the disk is checked for changes. */
const RETRY_MS = 3000
const WRITES_AT_ONCE = 32
const MAX_FILE_BYTES = 200_000_000
const MAX_MEMORIZED_FILE_BYTES = 1_000_000
const TEMPORARY_NAME = /\.tmp-\d{10}[\da-f]{6}$/

const FAILURE_KINDS: Record<string, Notice['kind']> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EPERM: 'read-only',
}

function failureKind(error: unknown): Notice['kind'] {
  // By the rename, a temporary file has been written, so the folder is not read-only: Windows guards the old file.
  const isRename = error instanceof Error && 'syscall' in error && error.syscall === 'rename'
  const isInUse = codeOf(error) === 'EBUSY' || (isRename && ['EPERM', 'EACCES'].includes(codeOf(error)))
  return isInUse ? 'in-use' : (FAILURE_KINDS[codeOf(error)] ?? 'write-failed')
}

/** A file's bytes, in parts. Null stands for its removal. */
type Change = [name: string, content: Buffer[] | null]

/**
 * What to write next, in an order that a crash may interrupt anywhere. Replays go first, so that no score is
 * without its own, and side by side, as a restore brings thousands. Removals go last.
 */
function nextBatch(changes: Change[]): Change[] {
  const writes = changes.filter(([, content]) => content)
  const replays = writes.filter(([name]) => isReplay(name))
  return replays.length > 0 ? replays.slice(0, WRITES_AT_ONCE) : [...writes, ...changes].slice(0, 1)
}

interface Access {
  /** Only the holder of the lock is. For anyone else, changes stay in memory for good. */
  isWriter: boolean
  onNotice(notice: Notice): void
}

/**
 * The data folder's files, named with forward slashes. A change shows at once to every reader here, and
 * stays in memory until the disk has taken it.
 */
export class Folder {
  /** Called before each write and every few seconds, to take in what other programs have changed. */
  onCheck = (): void => {}
  /** Oldest first. */
  private readonly pending = new Map<string, Buffer[] | null>()
  /** Each file's `stampOf`, when it was last read or written here. */
  private readonly stamps = new Map<string, string | undefined>()
  private readonly memory = new Memory()
  private isClosed = false
  private writing = Promise.resolve()
  private retry: NodeJS.Timeout | undefined
  private failure: Notice | undefined
  private refusal: Notice | undefined

  constructor(
    private readonly root: string,
    private readonly access: Access,
  ) {}

  get isFailing(): boolean {
    return (this.failure ?? this.refusal) !== undefined
  }

  isUnwritten(name: string): boolean {
    return this.pending.has(name)
  }

  notify(kind: Notice['kind'], file: string, detail = ''): void {
    this.access.onNotice({ kind, file, detail })
  }

  /** Undefined if there is no such file. Any other failure throws. */
  read(name: string, maxBytes?: number): Buffer | undefined {
    const content = this.pending.get(name)
    if (content === undefined) return this.readDisk(name, maxBytes)
    return content ? Buffer.concat(content) : undefined
  }

  /** As `read`, but it ignores changes that are not written yet. */
  readDisk(name: string, maxBytes = MAX_FILE_BYTES): Buffer | undefined {
    // Waiting for a busy file stops everything, so it is only for the first try at the scores and the settings.
    const timeout = name.includes('/') || this.stamps.has(name) ? 0 : BUSY_WAIT_MS
    this.stamps.set(name, this.stampOf(name))
    const path = join(this.root, name)
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (!stats.isFile()) throw new Error('EISDIR: it is not a file')
    if (stats.size > maxBytes) throw new RangeError(`It is larger than ${maxBytes} bytes.`)
    const content = readFileSync(path, { timeout })
    this.memory.note(name, [content])
    return content
  }

  /** Whether the file on the disk has just these bytes. It is read in pieces, as it may be large. */
  holds(name: string, bytes: Buffer): boolean {
    let file: number | undefined
    try {
      if (this.pending.has(name) || statSync(join(this.root, name)).size !== bytes.length) return false
      file = openSync(join(this.root, name), 'r')
      const piece = Buffer.allocUnsafe(Math.min(bytes.length, 1_000_000))
      for (let start = 0; start < bytes.length; start += piece.length) {
        const read = piece.subarray(0, readSync(file, piece))
        if (!read.equals(bytes.subarray(start, start + piece.length))) return false
      }
      return true
    } catch {
      return false
    } finally {
      if (file !== undefined) closeSync(file)
    }
  }

  /** Whether another program has written the file since it was last read or written here. */
  hasChanged(name: string): boolean {
    const stamp = this.stampOf(name)
    return stamp !== undefined && this.stamps.has(name) && stamp !== this.stamps.get(name)
  }

  list(dir: string): string[] {
    const names = new Set(this.listDisk(dir))
    for (const [name, content] of this.pending) {
      if (!name.startsWith(`${dir}/`)) continue
      if (content) names.add(name.slice(dir.length + 1))
      else names.delete(name.slice(dir.length + 1))
    }
    return [...names].sort()
  }

  write(name: string, content: Buffer[]): void {
    this.pending.set(name, content)
  }

  /** Drops a change that is not written yet. */
  cancel(name: string): void {
    this.pending.delete(name)
  }

  /** Records a change that has no file it may go to, and so lasts only as long as the app. */
  refuse(name: string): void {
    if (this.refusal || !this.access.isWriter) return
    this.refusal = { kind: 'write-failed', file: name, detail: `${name} must be left as it is` }
    this.access.onNotice(this.refusal)
  }

  remove(name: string): void {
    this.pending.delete(name)
    this.pending.set(name, null)
  }

  /** Throws if it can't. A write and a removal would lose the file where case doesn't tell names apart. */
  rename(from: string, to: string): void {
    const content = this.read(from)
    if (!content) throw new Error(`${from} is not there.`)
    const isOnDisk = this.access.isWriter && existsSync(join(this.root, from))
    if (isOnDisk) renameSync(join(this.root, from), join(this.root, to))
    this.memory.note(from)
    this.write(to, [content])
    if (this.access.isWriter) this.pending.delete(from)
    else this.remove(from)
  }

  /** Moves a file out of the way, and gives its new name. Throws if it can't. */
  setAside(name: string, reason: string): string {
    if (!this.access.isWriter) return name
    const stem = `${name}.${reason}-${new Date().toISOString().slice(0, 10)}`
    let aside = stem
    for (let count = 2; existsSync(join(this.root, aside)); count++) aside = `${stem}-${count}`
    renameSync(join(this.root, name), join(this.root, aside))
    this.memory.note(name)
    return aside
  }

  /** Removes what a crash in the middle of a write left behind. */
  sweep(dirs: string[]): void {
    for (const dir of dirs) {
      for (const name of this.listDisk(dir)) if (TEMPORARY_NAME.test(name)) this.remove(`${dir}/${name}`)
    }
  }

  /** Reads these subfolders in the background, so that they too can be written again if all is deleted. */
  async memorize(dirs: string[]): Promise<void> {
    if (!this.access.isWriter) return
    for (const name of dirs.flatMap((dir) => this.list(dir).map((file) => `${dir}/${file}`))) {
      await setImmediate()
      if (this.isClosed || this.memory.isNearlyFull) return
      try {
        if (!name.endsWith('.bak')) this.read(name, MAX_MEMORIZED_FILE_BYTES)
      } catch {
        // Whoever needs the file will report it.
      }
    }
  }

  /** Takes in what other programs have done to the folder. */
  check(): void {
    if (!this.access.isWriter) return
    this.replaceLost()
    this.onCheck()
  }

  /** Resolves once every change so far is on the disk, or has failed and waits for another try. */
  flush(): Promise<void> {
    if (this.access.isWriter) this.writing = this.writing.then(() => this.writePending())
    return this.writing
  }

  /** Tries once more, and gives the failure if changes remain unwritten. */
  async close(): Promise<Notice | undefined> {
    await this.flush()
    clearTimeout(this.retry)
    this.isClosed = true
    return this.failure ?? this.refusal
  }

  private listDisk(dir: string): string[] {
    try {
      return readdirSync(join(this.root, dir))
    } catch {
      return []
    }
  }

  /** A text that changes whenever the file does. Undefined if there is no such file. */
  private stampOf(name: string): string | undefined {
    try {
      const stats = statSync(join(this.root, name), { throwIfNoEntry: false })
      return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`
    } catch (error) {
      return codeOf(error)
    }
  }

  /** Once the folder is gone, or one of its main files along with its copy, writes all that is missing. */
  private replaceLost(): void {
    const isMissing = (name: string): boolean => this.stampOf(name) === undefined
    const isGone = (name: string): boolean =>
      this.memory.files.has(name) && !this.pending.has(name) && isMissing(name) && isMissing(`${name}.bak`)
    if (!isMissing('.') && !['scores.json', 'players.json', 'settings.json'].some(isGone)) return
    const lost = [...this.memory.files].filter(([name]) => isMissing(name))
    for (const [name, content] of lost) {
      this.memory.note(name)
      if (this.pending.has(name)) continue
      this.write(name, content)
      if (name.endsWith('.json')) this.write(`${name}.bak`, content)
    }
    if (lost.length > 0) this.notify('rewritten', this.root)
  }

  /** Gives the failure, if it fails. */
  private async apply([name, content]: Change): Promise<Notice | undefined> {
    const stamp = this.stamps.get(name)
    // Or `hasChanged` would take this write for another program's.
    this.stamps.delete(name)
    try {
      const path = join(this.root, name)
      await (content ? writeDurably(path, content) : rm(path, { force: true }))
      this.stamps.set(name, this.stampOf(name))
      this.memory.note(name, content ?? undefined)
      if (this.pending.get(name) === content) this.pending.delete(name)
      return undefined
    } catch (error) {
      this.stamps.set(name, stamp)
      return { kind: failureKind(error), file: name, detail: messageOf(error) }
    }
  }

  private async writePending(): Promise<void> {
    clearTimeout(this.retry)
    const failures = new Map<string, Notice>()
    // After a failure nothing is removed: it may be the only other record of what could not be written.
    const isDue = ([name, content]: Change): boolean => (content ? !failures.has(name) : failures.size === 0)
    for (;;) {
      this.check()
      const batch = nextBatch([...this.pending].filter(isDue))
      if (batch.length === 0) break
      for (const failed of await Promise.all(batch.map((change) => this.apply(change))))
        if (failed) failures.set(failed.file, failed)
    }
    const failure = failures.get('scores.json') ?? [...failures.values()].at(0)
    if (failure && failure.kind !== this.failure?.kind) this.access.onNotice(failure)
    if (!failure && this.failure) this.notify('write-recovered', this.failure.file)
    this.failure = failure
    this.retry = setTimeout(() => void this.flush(), RETRY_MS).unref()
  }
}
