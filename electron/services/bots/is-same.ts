/** For JSON data, and many times faster than Node's general comparison. */
export function isSame(first: unknown, second: unknown): boolean {
  if (Array.isArray(first)) return Array.isArray(second) && hasSameItems(first, second)
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return first === second
  return !Array.isArray(second) && hasSameItems(Object.entries(first), Object.entries(second))
}

function hasSameItems(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first.length !== second.length) return false
  for (let index = 0; index < first.length; index++)
    if (first[index] !== second[index] && !isSame(first[index], second[index])) return false
  return true
}
