import { outlinePath, wallsOf, type Area } from '#renderer/maze/outline.ts'
import { darken, lighten, placed, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'
import { at } from '#shared/engine/basics.ts'
import { TILE_PIXELS } from '#shared/games/pacman/actor.ts'

const LEVEL_COLOURS = ['#3d7bff', '#c05cff', '#19d3a2', '#ff5c9d', '#27c4f5', '#ff7a3d', '#8fdc3c', '#8a7bff']
const DOOR_COLOUR = '#ffc2ec'

/** Half a tile in from the corridors, so a wall that is one tile thick becomes a single tube. */
export const WALL_OUTLINE = { inset: 0.5, radius: 0.5 }

export function levelColour(level: number): string {
  return at(LEVEL_COLOURS, (level - 1) % LEVEL_COLOURS.length)
}

export function wholeArea(maze: readonly string[]): Area {
  return { x: 0, y: 0, width: at(maze, 0).length, height: maze.length }
}

interface WallLook {
  colour: string
  /** Only the walls in it are drawn, and they are closed off at its edge. */
  area?: Area
  hasGlow?: boolean
}

/** From the maze's top left corner. The glow is wide faint strokes, which cost far less than a blur. */
export function paintWalls(
  pen: Pen,
  maze: readonly string[],
  { colour, area = wholeArea(maze), hasGlow = true }: WallLook,
): void {
  const path = outlinePath(area, wallsOf(maze, '#'), WALL_OUTLINE)
  const stroke = (style: string, pixels: number): void => {
    Object.assign(pen, { strokeStyle: style, lineWidth: pixels / TILE_PIXELS, lineJoin: 'round' })
    pen.stroke(path)
  }
  placed(pen, 0, 0, TILE_PIXELS, () => {
    const y = maze.findIndex((row) => row.includes('-'))
    const row = maze[y]
    if (row)
      strokeLine(
        pen,
        [row.indexOf('-') - 0.5, y + 0.5, row.lastIndexOf('-') + 1.5, y + 0.5],
        DOOR_COLOUR,
        0.1,
      )
    pen.fillStyle = darken(colour, 0.84)
    pen.fill(path)
    if (hasGlow) for (const pixels of [7, 5.8, 4.8, 3.9, 3.1, 2.4]) stroke(withAlpha(colour, 0.05), pixels)
    stroke(colour, 1.7)
    if (hasGlow) stroke(lighten(colour, 0.6), 0.55)
  })
}
