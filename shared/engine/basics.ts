export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** The item at an index that the caller knows to exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`)
  return item
}

/** 0, 1, … count - 1. */
export function range(count: number): number[] {
  const numbers: number[] = []
  for (let number = 0; number < count; number++) numbers.push(number)
  return numbers
}

/** first, first + 1, … last. */
export function span(first: number, last: number): number[] {
  return range(last - first + 1).map((index) => first + index)
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value))
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction
}

/** The first of the items that measure least. There must be at least one item. */
export function minBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return maxBy(items, (item) => -measure(item))
}

/** The first of the items that measure most. There must be at least one item. */
export function maxBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  let best = at(items, 0)
  let most = -Infinity
  for (const item of items) {
    const size = measure(item)
    if (size <= most) continue
    best = item
    most = size
  }
  return best
}

export function isKeyOf<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return Object.hasOwn(table, key)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What long work is handed, to tell how far it is and to be stopped. */
export interface Task {
  /** From 0 to 1. */
  onProgress(this: void, fraction: number): void
  /** Aborted when the player cancels. */
  signal: AbortSignal
}
