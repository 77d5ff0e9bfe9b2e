import { TileMap, tilesMarked } from '#shared/grid/tile-map.ts'

export const GRADES = ['easy', 'fair', 'hard', 'brutal'] as const

export interface Difficulty {
  grade: (typeof GRADES)[number]
  dots: number
  deadEnds: number
}

/** A tile with one way out is as risky as so many dots on a loop. */
const BLIND_RISK = 5

/** The most risk for each grade but the last. */
const GRADE_RISKS = [290, 450, 650]

/** Fills in each dead end, and so on up its branch to the nearest loop. */
function countBlindTiles(map: TileMap, deadEnds: readonly number[]): number {
  const exits = new Map(map.openTiles.map((tile) => [tile, map.exits(tile).length]))
  const blind = [...deadEnds]
  for (const tile of blind) {
    for (const exit of map.exits(tile)) {
      const next = map.neighbour(tile, exit)
      const left = (exits.get(next) ?? 0) - 1
      exits.set(next, left)
      if (left === 1) blind.push(next)
    }
  }
  return blind.length
}

/** How hard a maze is to clear with hunters about: by how much there is to eat, and how much of it is in traps. */
export function difficultyOf(rows: readonly string[]): Difficulty {
  const map = new TileMap(rows, '.o_P')
  const dots = tilesMarked(rows, '.o').length
  const deadEnds = map.openTiles.filter((tile) => map.exits(tile).length === 1)
  const risk = dots + BLIND_RISK * countBlindTiles(map, deadEnds)
  const grade = GRADES[GRADE_RISKS.findIndex((most) => risk <= most)] ?? 'brutal'
  return { grade, dots, deadEnds: deadEnds.length }
}
