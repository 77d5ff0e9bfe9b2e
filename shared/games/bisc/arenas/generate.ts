import { range } from '#shared/engine/basics.ts'
import { chance, pick, randomInt, seedRandom, type Random } from '#shared/engine/random.ts'
import { FLOOR, GATE, HOLE, WALL } from '../terrain.ts'
import { LAYOUT_SIDE, type Layout } from './layouts.ts'

interface Piece {
  mark: string
  x: number
  y: number
  width: number
  height: number
}

/** Between pieces, and between a piece and a border that it does not touch: room to turn round at any size. */
const GAP = 2
const TRIES = 60

const STARTING_GROUND: Piece = { mark: FLOOR, x: 3, y: 4, width: 7, height: 3 }

/** A few small pieces that never touch, so that no floor is ever shut off. */
export function generateLayout(seed: number): Layout {
  const random = seedRandom(seed)
  const pieces = range(randomInt(random, 1, 2)).map(() => drawGate(random))
  const wanted = pieces.length + randomInt(random, 3, 5)
  for (let tries = 0; tries < TRIES && pieces.length < wanted; tries++) {
    const piece = drawObstacle(random)
    if (fits(piece, pieces)) pieces.push(piece)
  }
  const markAt = (x: number, y: number): string =>
    pieces.find((piece) => isWithin(piece, { x, y, width: 1, height: 1 }, 0))?.mark ?? FLOOR
  return range(LAYOUT_SIDE).map((y) =>
    range(LAYOUT_SIDE)
      .map((x) => markAt(x, y))
      .join(''),
  )
}

function drawGate(random: Random): Piece {
  const length = randomInt(random, 2, 4)
  const along = randomInt(random, GAP, LAYOUT_SIDE - length)
  return chance(random, 50)
    ? { mark: GATE, x: along, y: 0, width: length, height: 1 }
    : { mark: GATE, x: 0, y: along, width: 1, height: length }
}

/** Walls are long and thin, and holes stout. */
function drawObstacle(random: Random): Piece {
  const mark = pick(random, [WALL, WALL, HOLE])
  const long = mark === WALL ? randomInt(random, 2, 4) : randomInt(random, 2, 3)
  const short = mark === WALL ? 1 : 2
  const [width, height] = chance(random, 50) ? [long, short] : [short, long]
  const x = randomInt(random, 0, LAYOUT_SIDE - width)
  return { mark, x, y: randomInt(random, 0, LAYOUT_SIDE - height), width, height }
}

function fits(piece: Piece, others: readonly Piece[]): boolean {
  const leavesSlit = [piece.x, piece.y].some((distance) => distance > 0 && distance < GAP)
  const linesBorder = (piece.x === 0 && piece.width === 1) || (piece.y === 0 && piece.height === 1)
  return (
    !leavesSlit &&
    !linesBorder &&
    !isWithin(piece, STARTING_GROUND, 0) &&
    !others.some((other) => isWithin(piece, other, GAP))
  )
}

function isWithin(one: Piece, other: Omit<Piece, 'mark'>, gap: number): boolean {
  return (
    one.x < other.x + other.width + gap &&
    other.x < one.x + one.width + gap &&
    one.y < other.y + other.height + gap &&
    other.y < one.y + one.height + gap
  )
}
