import { existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Notice } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { codeOf } from '../error-code.ts'
import { isReplay, Memory } from './memory.ts'
import { writeDurably } from './write-durably.ts'

/** How often failed writes are tried again, and the folder is looked for. */
const RETRY_MS = 3000
const WRITES_AT_ONCE = 32
const MAX_FILE_BYTES = 200_000_000
const TEMPORARY_NAME = /\.tmp-\d{10}[\da-f]{6}$/

const FAILURE_KINDS: Record<string, Notice['kind']> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EPERM: 'read-only',
}

/** Null stands for a removal. */
type Change = [name: string, content: Buffer | null]

/** Changes reach the disk in order, except that replays go side by side: a restore brings thousands. */
function inBatches(changes: Change[]): Change[][] {
  const isReplayWrite = ([name, content]: Change): boolean => content !== null && isReplay(name)
  const batches: Change[][] = []
  for (const change of changes) {
    const last = batches.at(-1)
    if (last && last.length < WRITES_AT_ONCE && [...last, change].every(isReplayWrite)) last.push(change)
    else batches.push([change])
  }
  return batches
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
  /** Oldest first. */
  private readonly pending = new Map<string, Buffer | null>()
  private readonly memory: Memory
  private memorizing: Promise<void> | undefined
  private writing = Promise.resolve()
  private retry: NodeJS.Timeout | undefined
  private failure: Notice | undefined
  private refusal: Notice | undefined

  constructor(
    private readonly root: string,
    private readonly access: Access,
  ) {
    this.memory = new Memory(root)
  }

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
  read(name: string, maxBytes = MAX_FILE_BYTES): Buffer | undefined {
    if (this.pending.has(name)) return this.pending.get(name) ?? undefined
    const path = join(this.root, name)
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (!stats.isFile()) throw new Error('EISDIR: it is not a file')
    if (stats.size > maxBytes) throw new RangeError(`It is larger than ${maxBytes} bytes.`)
    const content = readFileSync(path)
    this.memory.note(name, content)
    return content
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

  write(name: string, content: Buffer): void {
    this.pending.set(name, content)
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
    this.write(to, content)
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

  /** Reads these subfolders once, in the background, so that they too can be written again if all is deleted. */
  async memorize(dirs: string[]): Promise<void> {
    if (this.access.isWriter) await (this.memorizing ??= this.memory.fill(dirs))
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
    this.memory.stopFilling()
    return this.failure ?? this.refusal
  }

  private listDisk(dir: string): string[] {
    try {
      return readdirSync(join(this.root, dir))
    } catch {
      return []
    }
  }

  private replaceLost(): void {
    const lost = this.memory.takeLost()
    for (const [name, content] of lost) if (!this.pending.has(name)) this.write(name, content)
    if (lost.length > 0) this.notify('rewritten', this.root)
  }

  /** Gives the failure, if it fails. */
  private async apply([name, content]: Change): Promise<Notice | undefined> {
    try {
      const path = join(this.root, name)
      await (content ? writeDurably(path, content) : rm(path, { force: true }))
      this.memory.note(name, content)
      if (this.pending.get(name) === content) this.pending.delete(name)
      return undefined
    } catch (error) {
      return { kind: FAILURE_KINDS[codeOf(error)] ?? 'write-failed', file: name, detail: messageOf(error) }
    }
  }

  private async writePending(): Promise<void> {
    clearTimeout(this.retry)
    this.replaceLost()
    let failure: Notice | undefined
    for (const batch of inBatches([...this.pending])) {
      // What is removed may be the only other record of what could not be written.
      const changes = failure ? batch.filter(([, content]) => content) : batch
      const failures = await Promise.all(changes.map((change) => this.apply(change)))
      failure ??= failures.find(Boolean)
    }
    if (failure && failure.kind !== this.failure?.kind) this.access.onNotice(failure)
    if (!failure && this.failure) this.notify('write-recovered', this.failure.file)
    this.failure = failure
    this.retry = setTimeout(() => void this.flush(), RETRY_MS).unref()
  }
}
