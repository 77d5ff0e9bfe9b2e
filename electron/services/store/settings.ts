import { isDeepStrictEqual } from 'node:util'
import type { z } from 'zod'
import { settingsSchema, type Settings } from '#shared/data/settings.ts'
import { Document } from './document.ts'
import type { Folder } from './folder.ts'
import { isObject, type JsonObject } from './json.ts'

const FILE = 'settings.json'
const defaults: JsonObject = settingsSchema.parse({})
const KEYS = settingsSchema.keyof().options

/** A value, or those of its entries that make sense. */
function salvage(schema: z.ZodType, value: unknown): unknown {
  if (!isObject(value)) return undefined
  const entries = Object.entries(value).filter(([key, entry]) => schema.safeParse({ [key]: entry }).success)
  return schema.safeParse(Object.fromEntries(entries)).data
}

function readKeyByKey(json: JsonObject): { settings: Settings; skipped: (keyof Settings)[] } {
  const values: JsonObject = {}
  const skipped: (keyof Settings)[] = []
  for (const key of KEYS) {
    const schema: z.ZodType = settingsSchema.shape[key]
    const parsed = schema.safeParse(json[key])
    values[key] = parsed.success ? parsed.data : salvage(schema, json[key])
    if (!parsed.success) skipped.push(key)
  }
  return { settings: settingsSchema.parse(values), skipped }
}

function furthest(first: JsonObject, second: JsonObject): JsonObject {
  const further = Object.entries(first).filter(([game, stage]) => Number(stage) > Number(second[game]))
  return { ...first, ...second, ...Object.fromEntries(further) }
}

/** Every choice made in either; where both made one, the preferred's. */
function mergeChoices(other: JsonObject, preferred: JsonObject): JsonObject {
  const merged = new Map(Object.entries(other))
  for (const [key, value] of Object.entries(preferred)) {
    const known = merged.get(key)
    if (isObject(known) && isObject(value))
      merged.set(key, key === 'reached' ? furthest(known, value) : { ...known, ...value })
    else if (!merged.has(key) || !isDeepStrictEqual(value, defaults[key])) merged.set(key, value)
  }
  return Object.fromEntries(merged)
}

/** Applies to a stored value only what differs between `before` and `after`. Keys that neither has stay. */
function withChanges(stored: unknown, before: unknown, after: unknown): unknown {
  if (stored !== undefined && isDeepStrictEqual(before, after)) return stored
  if (!isObject(stored) || !isObject(before) || !isObject(after)) return after
  const unknown = Object.entries(stored).filter(
    ([key]) => !Object.hasOwn(before, key) && !Object.hasOwn(after, key),
  )
  const known = Object.entries(after).map(([key, value]) => [
    key,
    withChanges(stored[key], before[key], value),
  ])
  return Object.fromEntries([...known, ...unknown])
}

export class SettingsFile {
  current: Settings = settingsSchema.parse({})
  /** The settings as they were before the changes that are not written yet. */
  private written = this.current
  private readonly document: Document<JsonObject>

  constructor(private readonly folder: Folder) {
    this.document = new Document(folder, 'settings', {
      version: 1,
      read: (json) => json,
      write: (json) => json,
      merge: mergeChoices,
      reconcile: (found) =>
        folder.isUnwritten(FILE) ? (withChanges(found, this.written, this.current) as JsonObject) : found,
    })
    this.understand()
  }

  get json(): JsonObject {
    return this.document.content ?? {}
  }

  /** Takes in what another program did to the file, and gives its name if anything changed. */
  refresh(): string[] {
    if (!this.document.refresh()) return []
    this.understand()
    return [FILE]
  }

  /** Stores only what differs, as the page may not have seen the file's latest changes yet. */
  save(before: Settings, after: Settings): void {
    this.set(withChanges(this.json, before, after) as JsonObject)
  }

  /** Takes a backup's choices where none was made here, but not senseless ones: those would count as choices. */
  absorb(json: JsonObject): { changed: (keyof Settings)[]; skipped: number } {
    const before = this.current
    const { settings, skipped } = readKeyByKey(json)
    const mended = skipped.map((key) => [key, settings[key]] as const)
    this.set(mergeChoices({ ...json, ...Object.fromEntries(mended) }, this.json))
    const changed = KEYS.filter((key) => !isDeepStrictEqual(before[key], this.current[key]))
    return { changed, skipped: skipped.length }
  }

  private set(json: JsonObject): void {
    if (!this.folder.isUnwritten(FILE)) this.written = this.current
    this.document.set(json)
    this.current = readKeyByKey(json).settings
  }

  private understand(): void {
    const { settings, skipped } = readKeyByKey(this.json)
    this.current = settings
    if (skipped.length > 0) this.folder.notify('skipped', FILE, String(skipped.length))
  }
}
