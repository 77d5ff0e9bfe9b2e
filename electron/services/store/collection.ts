import { Document, listDocuments, type Format } from './document.ts'
import type { Folder } from './folder.ts'

/** A subfolder with a document per id: the saves, or the replays. Each is read when it is first wanted. */
export class Collection<Content> {
  private readonly opened = new Map<string, Document<Content>>()

  constructor(
    private readonly folder: Folder,
    private readonly dir: string,
    private readonly format: Format<Content>,
  ) {}

  /** Reads all that other programs have added, changed or removed, and gives those ids. */
  refresh(): string[] {
    const ids = this.ids()
    const gone = [...this.opened]
      .filter(([id, { content }]) => content && !ids.includes(id))
      .map(([id]) => id)
    for (const id of gone) this.opened.delete(id)
    return [...gone, ...ids.filter((id) => this.opened.get(id)?.refresh() ?? this.get(id))]
  }

  ids(): string[] {
    return listDocuments(this.folder, this.dir)
  }

  get(id: string): Content | undefined {
    return this.open(id).content
  }

  /** Reads without keeping it in memory, for going through thousands. */
  peek(id: string): Content | undefined {
    return this.find(id).content
  }

  /** Stores it unless there is one, and does not keep it in memory. */
  offer(id: string, content: Content): void {
    const document = this.find(id)
    if (!document.content) document.set(content)
  }

  set(id: string, content: Content): void {
    this.open(id).set(content)
  }

  remove(id: string): void {
    if (this.get(id)) this.open(id).remove()
    this.opened.delete(id)
  }

  private find(id: string): Document<Content> {
    return this.opened.get(id) ?? new Document(this.folder, `${this.dir}/${id}`, this.format)
  }

  private open(id: string): Document<Content> {
    const document = this.find(id)
    this.opened.set(id, document)
    return document
  }
}
