import { isWithin } from '#shared/engine/json-limits.ts'

export type JsonObject = Record<string, unknown>

/** JSON can be read far deeper than it can be written back. The counts have room for a million scores. */
const LIMITS = { depth: 64, containers: 3_000_000, strings: 25_000_000 }

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function parseObject(text: string): JsonObject | undefined {
  if (!isWithin(LIMITS, text)) return undefined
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
  if (!Array.isArray(value) || !isObject(value[0])) return JSON.stringify(value)
  // One call is far quicker than one per item. No string can hold this pattern, as its quotes are escaped.
  const items = JSON.stringify(value)
    .slice(1, -1)
    .replace(/\},\{"(?=\w)/g, '},\n    {"')
  return `[\n    ${items}\n  ]`
}
