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
  /** Another colour, that takes over from left to right between two columns. */
  blend?: { colour: string; from: number; to: number }
  /** Only the walls in it are drawn, and they are closed off at its edge. */
  area?: Area
  hasGlow?: boolean
}

/** From the maze's top left corner. The glow is wide faint strokes, which cost far less than a blur. */
export function paintWalls(
  pen: Pen,
  maze: readonly string[],
  { colour, blend, area = wholeArea(maze), hasGlow = true }: WallLook,
): void {
  const path = outlinePath(area, wallsOf(maze, '#'), WALL_OUTLINE)
  const ink = (shade: (colour: string) => string): string | CanvasGradient => {
    if (!blend || blend.colour === colour) return shade(colour)
    const fade = pen.createLinearGradient(blend.from, 0, blend.to, 0)
    fade.addColorStop(0, shade(colour))
    fade.addColorStop(1, shade(blend.colour))
    return fade
  }
  const stroke = (style: Pen['strokeStyle'], pixels: number): void => {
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
    pen.fillStyle = ink((hue) => darken(hue, 0.84))
    pen.fill(path)
    const glow = ink((hue) => withAlpha(hue, 0.05))
    if (hasGlow) for (const pixels of [7, 5.8, 4.8, 3.9, 3.1, 2.4]) stroke(glow, pixels)
    stroke(
      ink((hue) => hue),
      1.7,
    )
    if (hasGlow)
      stroke(
        ink((hue) => lighten(hue, 0.6)),
        0.55,
      )
  })
}
