import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { Document, FORMAT_VERSION, type Format } from './document.ts'
import type { Folder } from './folder.ts'
import type { JsonObject } from './json.ts'
import { mend } from './mend.ts'
import { ENTRY_SCHEMAS, joinPeople, tidyPeople, type People } from './merge-players.ts'

const FILE = 'players.json'
const LISTS = ['players', 'awards', 'changes'] as const
const NOBODY: People = { players: [], awards: [], changes: [] }

interface Content {
  people: People
  /** The file's other keys, and under each list's key the entries that make no sense. All are written back. */
  rest: JsonObject & Record<keyof People, unknown[]>
}

export function readPeople(json: JsonObject): Content {
  const rest: Content['rest'] = { ...json, players: [], awards: [], changes: [] }
  const sorted = <Entry>(list: keyof People, schema: z.ZodType<Entry>): Entry[] =>
    (z.array(z.unknown()).safeParse(json[list]).data ?? []).flatMap((entry) => {
      const { data } = schema.safeParse(mend(entry))
      if (data === undefined) rest[list].push(entry)
      return data ?? []
    })
  const people = {
    players: sorted('players', ENTRY_SCHEMAS.players),
    awards: sorted('awards', ENTRY_SCHEMAS.awards),
    changes: sorted('changes', ENTRY_SCHEMAS.changes),
  }
  return { people, rest }
}

export const countUnread = ({ rest }: Content): number => LISTS.flatMap((list) => rest[list]).length

function merge(found: Content, other: Content): Content {
  const people = joinPeople(found.people, other.people)
  return isDeepStrictEqual(people, found.people) ? found : { ...found, people }
}

const format: Format<Content> = {
  version: FORMAT_VERSION,
  read: (json) => (Array.isArray(json.players) ? readPeople(json) : undefined),
  write: ({ people, rest }) => ({
    ...rest,
    ...Object.fromEntries(LISTS.map((list) => [list, [...people[list], ...rest[list]]])),
  }),
  merge,
  reconcile: merge,
}

/** The players, their awards, and the renames and removals so far. */
export class PlayersFile {
  people = NOBODY
  private readonly document: Document<Content>

  constructor(private readonly folder: Folder) {
    this.document = new Document(folder, 'players', format)
    this.takeInFile()
  }

  /** Takes in what another program did to the file, and gives its name if anything changed. */
  refresh(): string[] {
    if (!this.document.refresh()) return []
    this.takeInFile()
    return [FILE]
  }

  /** Adds these entries, which stand in place of the present ones if they are later. */
  add(entries: Partial<People>): void {
    const people = joinPeople(this.people, { ...NOBODY, ...entries })
    if (isDeepStrictEqual(people, this.people)) return
    this.people = people
    this.document.set({ rest: this.document.content?.rest ?? NOBODY, people })
  }

  private takeInFile(): void {
    const { content } = this.document
    this.people = tidyPeople(content?.people ?? NOBODY)
    if (content && countUnread(content) > 0) this.folder.notify('skipped', FILE, String(countUnread(content)))
  }
}
