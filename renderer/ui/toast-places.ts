import type { Box } from '#renderer/stage/paint.ts'

/** Something that a toast should not cover, and how much that matters. */
export interface Obstacle extends Box {
  weight: number
}

/** The cost of covering a pixel of each. A sliver of a control costs more than a whole toast over words. */
export const WEIGHTS = { toast: 10_000_000, control: 1_000_000, words: 10, picture: 1 }

const STEP_PIXELS = 4

export function overlapOf(first: Box, second: Box): Box {
  const [x, y] = [Math.max(first.x, second.x), Math.max(first.y, second.y)]
  const width = Math.min(first.x + first.width, second.x + second.width) - x
  const height = Math.min(first.y + first.height, second.y + second.height) - y
  return { x, y, width: Math.max(0, width), height: Math.max(0, height) }
}

function harmOf(box: Box, obstacles: readonly Obstacle[]): number {
  return obstacles.reduce((sum, obstacle) => {
    const { width, height } = overlapOf(box, obstacle)
    return sum + width * height * obstacle.weight
  }, 0)
}

/** From the top right corner on, and from the top and bottom edges inwards. */
function* placesIn(room: Box, { width, height }: Box): Generator<Box> {
  const [across, down] = [room.width - width, room.height - height]
  for (let inset = 0; inset <= down / 2; inset += STEP_PIXELS) {
    for (const y of [inset, down - inset]) {
      for (const x of [across, across / 2, 0]) yield { x: room.x + x, y: room.y + y, width, height }
    }
  }
}

/** Where in the room a toast covers least. One that has a place keeps it, unless there is a much better one. */
export function placeToast(toast: Box, isPlaced: boolean, room: Box, obstacles: readonly Obstacle[]): Box {
  let best = { place: toast, harm: isPlaced ? harmOf(toast, obstacles) / 2 : Infinity }
  for (const place of placesIn(room, toast)) {
    if (best.harm === 0) break
    const harm = harmOf(place, obstacles)
    if (harm < best.harm) best = { place, harm }
  }
  return best.place
}
