import { messageOf } from '#shared/engine/basics.ts'
import { decodeText } from '#shared/engine/decode-text.ts'
import type { Folder } from './folder.ts'
import { formatObject, parseObject, type JsonObject } from './json.ts'

export const FORMAT_VERSION = 1

/** What one kind of stored file holds. */
export interface Format<Content> {
  /** Undefined if the file as a whole makes no sense. */
  read(json: JsonObject): Content | undefined
  write(content: Content): JsonObject
  /** Joins a file with what had to wait beside it. */
  merge(stored: Content, waiting: Content): Content
  /** What stands when a file and its copy differ, as after a sync tool put an older one back. By default, `main`. */
  reconcile?: (main: Content, copy: Content) => Content
}

type Reading<Content> =
  | { state: 'good'; content: Content; bytes: Buffer }
  | { state: 'missing' | 'damaged' }
  | { state: 'newer' | 'unreadable'; detail: string }

export function isNewer(json: JsonObject): boolean {
  const { version } = json
  return (typeof version === 'number' || typeof version === 'string') && Number(version) > FORMAT_VERSION
}

/** NAME and its copy, NAME.bak. */
class Pair<Content> {
  content: Content | undefined
  /** False if a file is there that must stay as it is. */
  isWritable = true
  private ownsCopy = true
  private readonly copyName: string

  constructor(
    private readonly folder: Folder,
    readonly name: string,
    private readonly format: Format<Content>,
  ) {
    this.copyName = `${name}.bak`
    const main = this.read(name)
    if (main.state === 'good') this.adopt(main.content, main.bytes)
    else if ('detail' in main) this.leaveAlone(name, main)
    else this.recover(main.state === 'damaged')
  }

  write(content: Content): void {
    const json = { version: FORMAT_VERSION, ...this.format.write(content) }
    const bytes = Buffer.from(formatObject({ ...json, version: FORMAT_VERSION }))
    this.folder.write(this.name, bytes)
    if (this.ownsCopy) this.folder.write(this.copyName, bytes)
  }

  /** The copy goes first, or a crash in between would bring the file back. */
  remove(): void {
    if (this.ownsCopy) this.folder.remove(this.copyName)
    this.folder.remove(this.name)
  }

  private read(name: string, known?: Reading<Content> & { bytes: Buffer }): Reading<Content> {
    let bytes: Buffer | undefined
    try {
      bytes = this.folder.read(name)
    } catch (error) {
      return { state: 'unreadable', detail: messageOf(error) }
    }
    if (!bytes) return { state: 'missing' }
    if (known?.bytes.equals(bytes)) return known
    const json = parseObject(decodeText(bytes))
    if (json && isNewer(json)) return { state: 'newer', detail: String(json.version) }
    const content = json && this.format.read(json)
    return content === undefined ? { state: 'damaged' } : { state: 'good', content, bytes }
  }

  /** Takes a good file, and whatever its copy knows better, and makes the two alike. */
  private adopt(content: Content, bytes: Buffer): void {
    this.content = content
    const main = { state: 'good', content, bytes } as const
    const copy = this.read(this.copyName, main)
    this.ownsCopy =
      copy.state === 'damaged' ? this.setAside(this.copyName) !== undefined : !('detail' in copy)
    if (copy === main) return
    if (copy.state === 'good') this.content = this.format.reconcile?.(content, copy.content) ?? content
    if (this.content !== content) {
      this.write(this.content)
      this.folder.notify('merged', this.name)
    } else if (this.ownsCopy) this.folder.write(this.copyName, bytes)
  }

  private recover(isDamaged: boolean): void {
    const copy = this.read(this.copyName)
    if ('detail' in copy) return this.leaveAlone(this.copyName, copy)
    const aside = isDamaged ? this.setAside(this.name) : ''
    this.isWritable = aside !== undefined
    if (copy.state === 'good') {
      this.content = copy.content
      if (this.isWritable) this.folder.write(this.name, copy.bytes)
      return this.folder.notify(isDamaged ? 'restored' : 'missing', this.name, aside ?? this.name)
    }
    const copyAside = copy.state === 'damaged' ? this.setAside(this.copyName) : ''
    this.ownsCopy = copyAside !== undefined
    if (isDamaged) this.folder.notify('damaged', this.name, aside ?? this.name)
    else if (copy.state === 'damaged') this.folder.notify('damaged', this.name, copyAside ?? this.copyName)
  }

  private leaveAlone(name: string, reading: { state: 'newer' | 'unreadable'; detail: string }): void {
    this.isWritable = false
    this.folder.notify(reading.state, name, reading.detail)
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
 * which is merged in at the first start that can.
 */
export class Document<Content> {
  content: Content | undefined
  private readonly target: Pair<Content> | undefined

  constructor(
    private readonly folder: Folder,
    private readonly stem: string,
    format: Format<Content>,
  ) {
    const main = new Pair(folder, `${stem}.json`, format)
    const waiting = new Pair(folder, `${stem}.waiting.json`, format)
    this.target = [main, waiting].find((pair) => pair.isWritable)
    this.content = main.content ?? waiting.content
    if (waiting.content === undefined) return
    this.content = main.content === undefined ? waiting.content : format.merge(main.content, waiting.content)
    if (main.isWritable && waiting.isWritable) {
      main.write(this.content)
      waiting.remove()
    }
  }

  set(content: Content): void {
    if (this.target) this.target.write(content)
    else this.folder.refuse(`${this.stem}.json`)
    this.content = content
  }

  remove(): void {
    this.content = undefined
    this.target?.remove()
  }
}

/** The stems of the documents in a subfolder. */
export function listDocuments(folder: Folder, dir: string): string[] {
  const stems = folder
    .list(dir)
    .flatMap((name) => /^([a-z\d][a-z\d-]*)(?:\.waiting)?\.json$/.exec(name)?.[1] ?? [])
  return [...new Set(stems)]
}
