/** A set of tiles as plain data that is cheap to copy: one bit a tile, 32 to a number. */
export type TileSet = number[]

export function tileSetOf(size: number, tiles: readonly number[]): TileSet {
  const set = Array.from({ length: Math.ceil(size / 32) }, () => 0)
  for (const tile of tiles) set[tile >> 5] = (set[tile >> 5] ?? 0) | (1 << (tile % 32))
  return set
}

export function hasTile(set: Readonly<TileSet>, tile: number): boolean {
  return ((set[tile >> 5] ?? 0) & (1 << (tile % 32))) !== 0
}

export function removeTile(set: TileSet, tile: number): void {
  set[tile >> 5] = (set[tile >> 5] ?? 0) & ~(1 << (tile % 32))
}
