import { fillCircle, type Pen, type Painter } from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { HALF_TILE, TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import type { MazeTrace } from '#shared/maze/trace.ts'
import { paintGhost } from '../sprites/ghost.ts'
import { paintPacMan } from '../sprites/pac-man.ts'
import { onTile, paintFood, paintLineUp, withinMaze } from '../sprites/pictures.ts'
import { paintWalls } from '../sprites/walls.ts'

/** The algorithm's own work takes the most of it; then the maze is shaped and the dots are laid. */
export const CARVING_SECONDS = 4
const ALGORITHM_FRACTION = 0.75

/** A large maze takes longer to paint, so it gets fewer pictures. */
const MOST_PICTURES = 120
const TILES_IN_ALL_PICTURES = 300_000

/** How many changes have been made when a fraction of the time has passed. */
function changesBy({ changes, carvedCount }: MazeTrace, fraction: number): number {
  if (fraction <= ALGORITHM_FRACTION)
    return Math.round((carvedCount * Math.max(0, fraction)) / ALGORITHM_FRACTION)
  const shaped = (fraction - ALGORITHM_FRACTION) / (1 - ALGORITHM_FRACTION)
  return carvedCount + Math.round((changes.length - carvedCount) * shaped)
}

export function mazeAfter({ start, changes }: MazeTrace, count: number): string[] {
  const rows = start.map((row) => row.split(''))
  for (const { x, y, tile } of changes.slice(0, count)) at(rows, y)[x] = tile
  return rows.map((row) => row.join(''))
}

/** The tiles that the algorithm has just changed are lit. */
function paintStep(pen: Pen, trace: MazeTrace, colour: string, from: number, to: number): void {
  const maze = mazeAfter(trace, to)
  paintWalls(pen, maze, { colour, hasGlow: false })
  paintFood(pen, maze)
  for (const { x, y } of trace.changes.slice(from, Math.min(to, trace.carvedCount))) {
    fillCircle(pen, x * TILE_PIXELS + HALF_TILE, y * TILE_PIXELS + HALF_TILE, 2.4, COLOURS.gold)
  }
}

const WAITING_ROOM = ['', '', '', '        ...o   ', '', '', ''].map((row) => row.padEnd(15))

/** Until there is a maze to show. */
export const paintWaiting: Painter = (pen, box) =>
  withinMaze(pen, box, WAITING_ROOM, () => {
    paintFood(pen, WAITING_ROOM)
    onTile(pen, 3, 3, () => paintGhost(pen, at(GHOST_NAMES, 0), box.hues, 'RIGHT'))
    onTile(pen, 6.5, 3, () => paintPacMan(pen, 'RIGHT'))
  })

/** Shows a maze being made, step by step, and then as it will be played. */
export function carvingPainter(trace: MazeTrace, colour: string): Painter {
  const tiles = trace.rows.length * at(trace.rows, 0).length
  const pictures = Math.min(MOST_PICTURES, Math.ceil(TILES_IN_ALL_PICTURES / tiles))
  const canvas = document.createElement('canvas')
  let painted = ''
  return (screen, box) => {
    const picture = Math.floor((pictures * box.seconds) / CARVING_SECONDS)
    const wanted = `${picture} ${box.width} ${box.height}`
    const pen = canvas.getContext('2d')
    if (pen && wanted !== painted) {
      painted = wanted
      Object.assign(canvas, { width: box.width, height: box.height })
      withinMaze(pen, box, trace.rows, () => {
        if (picture < pictures) {
          const [from, to] = [
            changesBy(trace, (picture - 2) / pictures),
            changesBy(trace, picture / pictures),
          ]
          return paintStep(pen, trace, colour, from, to)
        }
        paintWalls(pen, trace.rows, { colour })
        paintFood(pen, trace.rows)
        paintLineUp(pen, trace.rows, box.hues)
      })
    }
    screen.drawImage(canvas, 0, 0)
  }
}
