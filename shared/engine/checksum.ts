// The constants of 32-bit FNV-1a.
const OFFSET = 0x811c9dc5
const PRIME = 0x01000193

/** The shift lets high bits reach low ones, which the product alone never does. */
export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, PRIME)
  return product ^ (product >>> 15)
}

export function mixText(hash: number, text: string): number {
  let mixed = mix(hash, text.length)
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index))
  return mixed
}

function mixValue(hash: number, value: unknown): number {
  if (typeof value === 'number' && value === (value | 0)) return mix(hash, value)
  if (Array.isArray(value)) return value.reduce<number>(mixValue, mix(hash, ~value.length))
  if (typeof value !== 'object' || value === null) return mixText(hash, JSON.stringify(value ?? null))
  const members = Object.entries(value).filter(([, member]) => member !== undefined)
  return members
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .reduce(
      (mixed, [key, member]) => mixValue(mixText(mixed, key), member),
      mixText(hash, `{${members.length}`),
    )
}

/** 32 bits that tell states apart. A state has the same ones after a trip through JSON, in any order of keys. */
export function checksum(state: unknown): number {
  return mixValue(OFFSET, state) >>> 0
}
