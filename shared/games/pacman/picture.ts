import type { Point, Size } from '#shared/engine/basics.ts'
import { cellCentre, INK, type Canvas, type Picture } from '#shared/engine/picture.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { TILE_PIXELS } from './actor.ts'
import { layoutOf } from './layout.ts'
import type { Ghost, State } from './state.ts'

const TILE = 16
const RADIUS = 9
const GHOST_INKS = { blinky: INK.red, pinky: INK.pink, inky: INK.cyan, clyde: INK.orange }

const placeOf = ({ x, y }: Point): Point => ({ x: (x * TILE) / TILE_PIXELS, y: (y * TILE) / TILE_PIXELS })

function drawGhost(canvas: Canvas, ghost: Ghost, isAgent: boolean): void {
  const { x, y } = placeOf(ghost)
  const drawBody = (radius: number, ink: number): void => {
    canvas.disc({ x, y }, radius, ink)
    canvas.box({ x, y: y + radius / 2 }, 2 * radius, radius, ink)
  }
  if (ghost.mode !== 'eaten') {
    if (isAgent) drawBody(RADIUS + 2, INK.white)
    drawBody(RADIUS, ghost.isBlue ? INK.blue : GHOST_INKS[ghost.name])
  }
  for (const side of [-4, 4])
    canvas.disc({ x: x + side + 2 * DX[ghost.direction], y: y - 2 + 2 * DY[ghost.direction] }, 2.5, INK.white)
}

export function picture({ width, height }: Size): Picture<State> {
  return {
    width: width * TILE,
    height: height * TILE,
    draw(canvas, { maze, dots, fruitTicks, pacMan, ghosts }, seat) {
      maze.forEach((row, y) => {
        for (let x = 0, tile = y * width; x < width; x++, tile++) {
          const centre = cellCentre(tile, width, TILE)
          if (row[x] === '#') canvas.box(centre, TILE, TILE, INK.wall)
          else if (row[x] === '-') canvas.box(centre, TILE, 4, INK.pink)
          else if (hasTile(dots, tile)) canvas.disc(centre, row[x] === 'o' ? 6 : 2, INK.white)
        }
      })
      if (fruitTicks > 0) canvas.disc(placeOf(layoutOf(maze).fruit), 7, INK.green)
      const { x, y } = placeOf(pacMan)
      canvas.disc({ x, y }, RADIUS, INK.yellow)
      canvas.disc({ x: x + 6 * DX[pacMan.direction], y: y + 6 * DY[pacMan.direction] }, 4, INK.ground)
      for (const ghost of ghosts) drawGhost(canvas, ghost, ghost.player?.seat === seat)
    },
  }
}
