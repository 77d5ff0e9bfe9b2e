export interface JsonLimits {
  depth: number
  /** Objects and arrays. */
  containers: number
  /** Keys count too. */
  strings: number
}

/** JSON can be read far deeper than it can be written back. The counts have room for a million scores. */
export const STORED_JSON_LIMITS: JsonLimits = { depth: 64, containers: 3_000_000, strings: 25_000_000 }

/** Where the string that opens at `start` closes. Most of a file is in strings, so they are searched, not read. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end >= 0; end = json.indexOf('"', end + 1)) {
    let backslashes = 0
    while (json[end - 1 - backslashes] === '\\') backslashes++
    if (backslashes % 2 === 0) return end
  }
  return json.length
}

/** Whether JSON is safe to parse. A few bytes of `[` or `{}` each cost the parser a hundred, so they are counted first. */
export function isWithin(limits: JsonLimits, json: string): boolean {
  let [depth, containers, strings] = [0, 0, 0]
  for (let index = 0; index < json.length; index++) {
    const character = json[index]
    if (character === '"') {
      if (++strings > limits.strings) return false
      index = endOfString(json, index)
    } else if (character === '[' || character === '{') {
      if (++depth > limits.depth || ++containers > limits.containers) return false
    } else if (character === ']' || character === '}') depth--
  }
  return true
}
