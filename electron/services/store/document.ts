import { messageOf } from '#shared/engine/basics.ts'
import type { Folder } from './folder.ts'
import { objectFormatter, parseObject, textOf, type Formatter, type JsonObject } from './json.ts'

/** Every release leaves alone a file whose version is higher than its own. */
export const FORMAT_VERSION = 2
const LARGE_FILE_BYTES = 5_000_000

/** What one kind of stored file holds. */
export interface Format<Content> {
  /** The format version in which this kind of file last changed. */
  version: number
  /** Undefined if the file as a whole makes no sense. */
  read(json: JsonObject): Content | undefined
  write(content: Content): JsonObject
  /** Joins a file with what had to wait beside it. */
  merge(stored: Content, waiting: Content): Content
  /** What stands when a file differs from what was last stored here. By default, `found`. */
  reconcile?: (found: Content, known: Content) => Content
  /** Whether only a newer release can use it, whatever its version says. */
  isTooNew?: (content: Content) => boolean
  /** The key of a list that may be too long to format at every write. */
  longList?: string
}

type Good<Content> = { state: 'good'; content: Content; bytes?: Buffer }
type Obstacle = { state: 'newer' | 'unreadable'; detail: string }
type Reading<Content> = Good<Content> | Obstacle | { state: 'missing' | 'damaged'; isMisencoded?: boolean }

export function isNewer(json: JsonObject): boolean {
  const { version } = json
  return (typeof version === 'number' || typeof version === 'string') && Number(version) > FORMAT_VERSION
}

/** NAME and its copy, NAME.bak. */
class Pair<Content> {
  content: Content | undefined
  /** Why the file must stay as it is. */
  private obstacle: Obstacle['state'] | undefined
  private isDamaged = false
  private ownsCopy = true
  private readonly copyName: string
  private readonly formatter: Formatter

  constructor(
    private readonly folder: Folder,
    readonly name: string,
    private readonly format: Format<Content>,
  ) {
    this.copyName = `${name}.bak`
    this.formatter = objectFormatter(format.longList)
    this.takeIn(this.read(() => folder.read(name)))
  }

  get isWritable(): boolean {
    return this.obstacle === undefined
  }

  /** Reads the file again if it has changed, or could not be read. Gives whether that did anything. */
  refresh(): boolean {
    const { folder, name } = this
    const isWriteDue = folder.isUnwritten(name)
    if (!folder.hasChanged(name) && this.obstacle !== 'unreadable' && !(this.isDamaged && isWriteDue))
      return false
    const main = this.read(() => folder.readDisk(name))
    // An editor or a sync tool may be halfway through it, so it stays until a write needs its place.
    this.isDamaged = main.state === 'damaged' && !isWriteDue && this.isWritable
    if (this.isDamaged) return false
    const { content, obstacle } = this
    this.takeIn(main)
    return this.content !== content || this.obstacle !== obstacle
  }

  bytesOf(content: Content, file?: Buffer): Buffer[] {
    const { version } = this.format
    return this.formatter(Object.assign({ version }, this.format.write(content), { version }), file)
  }

  write(content: Content, bytes = this.bytesOf(content)): void {
    this.content = content
    this.folder.write(this.name, bytes)
    if (this.ownsCopy) this.folder.write(this.copyName, bytes)
  }

  /** The copy goes first, or a crash in between would bring the file back. */
  remove(): void {
    this.content = undefined
    if (this.ownsCopy) this.folder.remove(this.copyName)
    this.folder.remove(this.name)
  }

  private read(readBytes: () => Buffer | undefined): Reading<Content> {
    let bytes: Buffer | undefined
    try {
      bytes = readBytes()
    } catch (error) {
      return { state: 'unreadable', detail: messageOf(error) }
    }
    if (!bytes) return { state: 'missing' }
    const text = textOf(bytes)
    if (text === undefined) return { state: 'damaged', isMisencoded: true }
    const json = parseObject(text)
    const content = json && !isNewer(json) ? this.format.read(json) : undefined
    if (json && (isNewer(json) || (content && this.format.isTooNew?.(content))))
      return { state: 'newer', detail: String(json.version) }
    return content === undefined ? { state: 'damaged' } : { state: 'good', content, bytes }
  }

  /** What was last stored here: at the start the copy says so, and from then on memory does. */
  private readCopy(main?: Good<Content>): Reading<Content> {
    if (this.content !== undefined) return { state: 'good', content: this.content }
    if (main?.bytes && this.folder.holds(this.copyName, main.bytes)) return main
    return this.read(() => this.folder.read(this.copyName))
  }

  private takeIn(main: Reading<Content>): void {
    if (main.state === 'good') this.adopt(main)
    else if ('detail' in main) this.leaveAlone(this.name, main)
    else this.recover(main.state === 'damaged')
    if ('isMisencoded' in main && this.isWritable) this.folder.notify('not-utf8', this.name)
    // Formatting a large file takes a while, so it is done now and not at the end of the first game.
    if (main.state === 'good' && main.bytes && main.bytes.length > LARGE_FILE_BYTES && this.format.longList)
      this.bytesOf(this.content ?? main.content, main.bytes)
  }

  /** Takes a good file, and whatever its copy knows better, and makes the two alike. */
  private adopt(main: Good<Content>): void {
    const isFirstRead = this.content === undefined
    const copy = this.readCopy(main)
    if (isFirstRead)
      this.ownsCopy =
        copy.state === 'damaged' ? this.setAside(this.copyName) !== undefined : !('detail' in copy)
    this.obstacle = undefined
    this.content = main.content
    if (copy === main) return
    const { reconcile } = this.format
    const content = reconcile && copy.state === 'good' ? reconcile(main.content, copy.content) : main.content
    if (content !== main.content) {
      this.write(content)
      if (isFirstRead) this.folder.notify('merged', this.name)
    } else {
      if (!isFirstRead) this.folder.cancel(this.name)
      if (this.ownsCopy && main.bytes) this.folder.write(this.copyName, [main.bytes])
    }
  }

  private recover(isDamaged: boolean): void {
    const copy = this.readCopy()
    if ('detail' in copy) return this.leaveAlone(this.copyName, copy)
    const aside = isDamaged ? this.setAside(this.name) : ''
    if (aside === undefined) return this.leaveAlone(this.name, { state: 'unreadable', detail: 'damaged' })
    this.obstacle = undefined
    if (copy.state === 'good') {
      this.write(copy.content, copy.bytes && [copy.bytes])
      return this.folder.notify(isDamaged ? 'restored' : 'missing', this.name, aside)
    }
    const copyAside = copy.state === 'damaged' ? this.setAside(this.copyName) : ''
    this.ownsCopy = copyAside !== undefined
    if (isDamaged || copy.state === 'damaged')
      this.folder.notify('damaged', this.name, aside || (copyAside ?? this.copyName))
  }

  private leaveAlone(name: string, { state, detail }: Obstacle): void {
    if (this.obstacle === state) return
    this.obstacle = state
    for (const file of [this.name, this.copyName]) this.folder.cancel(file)
    this.folder.notify(state, name, detail)
    const copy = state === 'unreadable' ? this.readCopy() : undefined
    if (copy?.state === 'good') this.content = copy.content
  }

  private setAside(name: string): string | undefined {
    try {
      return this.folder.setAside(name, 'damaged')
    } catch {
      return undefined
    }
  }
}

/**
 * One stored thing, in STEM.json. While that file must be left alone, changes go to STEM.waiting.json,
 * which is merged in as soon as both can be read.
 */
export class Document<Content> {
  content: Content | undefined
  private readonly main: Pair<Content>
  private readonly waiting: Pair<Content>

  constructor(
    private readonly folder: Folder,
    stem: string,
    private readonly format: Format<Content>,
  ) {
    this.main = new Pair(folder, `${stem}.json`, format)
    this.waiting = new Pair(folder, `${stem}.waiting.json`, format)
    this.mergeWaiting()
  }

  /** Takes in what another program did to the file. Gives whether the content is different now. */
  refresh(): boolean {
    const { content: before, main } = this
    const wasUnwritten = this.folder.isUnwritten(main.name)
    if (!main.refresh()) return false
    if (before !== undefined && wasUnwritten && !main.isWritable) this.set(before)
    else this.mergeWaiting()
    const asWritten = (content?: Content): Buffer => Buffer.concat(content ? main.bytesOf(content) : [])
    return !asWritten(before).equals(asWritten(this.content))
  }

  set(content: Content): void {
    if (this.target) this.target.write(content)
    else this.folder.refuse(this.main.name)
    this.content = content
  }

  remove(): void {
    this.content = undefined
    this.target?.remove()
  }

  private get target(): Pair<Content> | undefined {
    return [this.main, this.waiting].find((pair) => pair.isWritable)
  }

  private mergeWaiting(): void {
    const { main, waiting } = this
    this.content = main.content ?? waiting.content
    if (waiting.content === undefined) return
    if (main.content !== undefined) this.content = this.format.merge(main.content, waiting.content)
    if (this.content !== undefined && main.isWritable && waiting.isWritable) {
      main.write(this.content)
      waiting.remove()
    }
  }
}

/** The stems of the documents in a subfolder. */
export function listDocuments(folder: Folder, dir: string): string[] {
  const stems = folder
    .list(dir)
    .flatMap((name) => /^([a-z\d][a-z\d-]*)(?:\.waiting)?\.json$/.exec(name)?.[1] ?? [])
  return [...new Set(stems)]
}
