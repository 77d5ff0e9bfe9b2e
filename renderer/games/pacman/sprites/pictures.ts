// Whole scenes, for the pictures in the menus.
import { fitted, placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import { at, type Size } from '#shared/engine/basics.ts'
import { HALF_TILE, TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { paintGhost } from './ghost.ts'
import { paintDot, paintEnergizer, paintPacMan } from './pac-man.ts'
import { paintPin, PIN_HEIGHT, seatGhost, seatHue } from './seats.ts'
import { levelColour, paintWalls, wholeArea } from './walls.ts'

/** Draws in the rules' pixels, with a maze as large as fits in the middle of a box. */
export function withinMaze(pen: Pen, box: Size, maze: readonly string[], draw: () => void): void {
  const { width, height } = wholeArea(maze)
  fitted(pen, box, { width: width * TILE_PIXELS, height: height * TILE_PIXELS }, draw)
}

/** Draws round the centre of a tile. */
export function onTile(pen: Pen, x: number, y: number, draw: (pen: Pen) => void): void {
  placed(pen, x * TILE_PIXELS + HALF_TILE, y * TILE_PIXELS + HALF_TILE, 1, () => draw(pen))
}

export function paintFood(pen: Pen, maze: readonly string[]): void {
  maze.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === '.') paintDot(pen, x * TILE_PIXELS + HALF_TILE, y * TILE_PIXELS + HALF_TILE)
      if (row[x] === 'o') onTile(pen, x, y, paintEnergizer)
    }
  })
}

/** A corner of a maze, with figures on it. Its left and right have the colours of those levels. */
export function vignette(
  maze: readonly string[],
  draw: (pen: Pen, hues: Record<Hue, string>) => void,
  [left, right] = [1, 1],
): Painter {
  const middle = wholeArea(maze).width / 2
  const blend = { colour: levelColour(right), from: middle - 1, to: middle + 1 }
  return (pen, box) =>
    withinMaze(pen, box, maze, () => {
      paintWalls(pen, maze, { colour: levelColour(left), blend })
      paintFood(pen, maze)
      draw(pen, box.hues)
    })
}

/** A seat's figure in Versus, with its pin. */
export function paintPlayer(
  pen: Pen,
  hues: Record<Hue, string>,
  seat: number,
  direction: Direction,
  isPacMan = false,
): void {
  if (isPacMan) paintPacMan(pen, direction)
  else paintGhost(pen, seatGhost(seat), hues, direction)
  placed(pen, 0, -PIN_HEIGHT, 1, () => paintPin(pen, seat, hues[seatHue(seat)]))
}

/** Everyone in their starting places. */
export function paintLineUp(pen: Pen, maze: readonly string[], hues: Record<Hue, string>): void {
  const { start, house } = layoutOf(maze)
  placed(pen, start.x, start.y, 1, () => paintPacMan(pen, 'LEFT'))
  for (const name of GHOST_NAMES.toReversed()) {
    const { x, y } = at(house.seats, GHOST_NAMES.indexOf(name))
    placed(pen, x, y, 1, () => paintGhost(pen, name, hues, 'DOWN'))
  }
}
