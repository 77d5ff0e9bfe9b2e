import type { z } from 'zod'
import { Document, listDocuments, type Format } from './document.ts'
import type { Folder } from './folder.ts'
import type { JsonObject } from './json.ts'

/** A subfolder with a document per id: the saves, or the replays. Each is read when it is first wanted. */
export class Collection<Content extends JsonObject> {
  private readonly opened = new Map<string, Document<Content>>()
  private readonly format: Format<Content>

  constructor(
    private readonly folder: Folder,
    private readonly dir: string,
    schema: z.ZodType<Content>,
  ) {
    this.format = {
      read: (json) => schema.safeParse(json).data,
      write: (content) => content,
      merge: (_stored, waiting) => waiting,
    }
  }

  ids(): string[] {
    return listDocuments(this.folder, this.dir)
  }

  get(id: string): Content | undefined {
    return this.open(id).content
  }

  entries(): [string, Content][] {
    return this.ids().flatMap((id) => {
      const content = this.get(id)
      return content ? [[id, content]] : []
    })
  }

  set(id: string, content: Content): void {
    this.open(id).set(content)
  }

  remove(id: string): void {
    if (this.get(id)) this.open(id).remove()
    this.opened.delete(id)
  }

  private open(id: string): Document<Content> {
    const document = this.opened.get(id) ?? new Document(this.folder, `${this.dir}/${id}`, this.format)
    this.opened.set(id, document)
    return document
  }
}
