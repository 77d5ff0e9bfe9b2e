export interface JsonLimits {
  depth: number
  /** Objects and arrays. */
  containers: number
  /** Keys count too. */
  strings: number
}

/** Whether JSON is safe to parse. A few bytes of `[` or `{}` each cost the parser a hundred, so they are counted first. */
export function isWithin(limits: JsonLimits, json: string): boolean {
  let [depth, containers, strings] = [0, 0, 0]
  for (let index = 0; index < json.length; index++) {
    const character = json[index]
    if (character === '"') {
      if (++strings > limits.strings) return false
      while (++index < json.length && json[index] !== '"') if (json[index] === '\\') index++
    } else if (character === '[' || character === '{') {
      if (++depth > limits.depth || ++containers > limits.containers) return false
    } else if (character === ']' || character === '}') depth--
  }
  return true
}
