import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { range } from '#shared/engine/basics.ts'
import { isWithin, STORED_JSON_LIMITS } from '#shared/engine/json-limits.ts'

export type JsonObject = Record<string, unknown>

const ITEMS_PER_PART = 1000

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Undefined unless the bytes are UTF-8, or what their byte order mark says. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

export function parseObject(text: string): JsonObject | undefined {
  if (!isWithin(STORED_JSON_LIMITS, text)) return undefined
  try {
    const value: unknown = JSON.parse(text)
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** A line per key, and per object in a list: easy to read, and short where a list holds only numbers. */
export function formatObject(object: JsonObject): string {
  const lines = Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${formatValue(value)}`)
  return `{\n${lines.join(',\n')}\n}\n`
}

function formatValue(value: unknown): string {
  return Array.isArray(value) && isObject(value[0]) ? `[${formatItems(value)}\n  ]` : JSON.stringify(value)
}

function formatItems(items: unknown[]): string {
  // One call is far quicker than one per item. No string can hold this pattern, as its quotes are escaped.
  return `\n    ${JSON.stringify(items)
    .slice(1, -1)
    .replace(/\},\{"(?=\w)/g, '},\n    {"')}`
}

/** `file` is what the object was read from. The result shares its memory where the two are alike. */
export type Formatter = (object: JsonObject, file?: Buffer) => Buffer[]

/**
 * Gives a `formatObject` to bytes. It keeps the bytes of the list under `key` in parts, and formats a part again
 * only if it holds other items than last time. So an item of that list must be replaced, never changed.
 */
export function objectFormatter(key = ''): Formatter {
  let parts: { items: unknown[]; bytes: Buffer }[] = []
  return (object, file) => {
    const list = object[key]
    if (!key || !Array.isArray(list) || list.length === 0) return [Buffer.from(formatObject(object))]
    let unread = file
    parts = range(Math.ceil(list.length / ITEMS_PER_PART)).map((index) => {
      const items: unknown[] = list.slice(index * ITEMS_PER_PART, (index + 1) * ITEMS_PER_PART)
      const old = parts[index]
      if (old?.items.length === items.length && items.every((item, at) => item === old.items[at])) return old
      const bytes = Buffer.from((index > 0 ? ',' : '') + formatItems(items))
      const start = unread?.indexOf(bytes) ?? -1
      const shared = start < 0 ? undefined : unread?.subarray(start, start + bytes.length)
      unread = shared && unread?.subarray(start + bytes.length)
      return { items, bytes: shared ?? bytes }
    })
    const opening = `\n  "${key}": [`
    const [head, tail] = formatObject({ ...object, [key]: [] }).split(opening)
    return [Buffer.from(head + opening), ...parts.map(({ bytes }) => bytes), Buffer.from(`\n  ${tail}`)]
  }
}
