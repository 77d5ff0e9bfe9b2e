export interface JsonLimits {
  depth: number
  /** Objects and arrays. */
  containers: number
  /** Keys count too. */
  strings: number
}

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
