import { placed, withAlpha } from '#renderer/stage/paint.ts'
import { circle, strokePath } from '#renderer/stage/shapes.ts'
import { at, clamp, type Point } from '#shared/engine/basics.ts'
import { centreOf, HALF_TILE, TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { elroyStage } from '#shared/games/pacman/elroy.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { plannedPath } from '#shared/games/pacman/plans.ts'
import { GHOST_NAMES, type Ghost, type State } from '#shared/games/pacman/state.ts'
import { aheadOfPacMan, CLYDE_SHY_TILES, INKY_LEAD_TILES, targetOf } from '#shared/games/pacman/targets.ts'
import { GHOST_HUES, paintGhost } from '../sprites/ghost.ts'
import { PAC_MAN_RADIUS } from '../sprites/pac-man.ts'
import { t } from '../texts.ts'
import { Brush } from './brush.ts'
import type { Places } from './motion.ts'

const CIRCLE_DASHES = 32
const SMALLEST_TEXT_PIXELS = 12

/** Paths that share a corridor run side by side, this far apart. */
const LANE_PIXELS = 1.6

function middleOf(tile: Point): Point {
  return { x: tile.x * TILE_PIXELS + HALF_TILE, y: tile.y * TILE_PIXELS + HALF_TILE }
}

function modeName(state: State, ghost: Ghost): string {
  const isHunting = ghost.mode === 'scatter' || ghost.mode === 'chase'
  return t(
    isHunting && elroyStage(state, layoutOf(state.maze), ghost) > 0 ? 'mode.elroy' : `mode.${ghost.mode}`,
  )
}

/** Practice's overlay: what each ghost is doing, where it aims, and how it means to get there. */
export class GhostMinds extends Brush {
  draw(state: State, places: Places): void {
    this.redraw(() => {
      if (state.phase !== 'playing' && state.phase !== 'frozen') return
      state.ghosts.forEach((ghost, index) => {
        if (ghost.player) return
        const colour = this.sprites.hues[GHOST_HUES[ghost.name]]
        const place = at(places.ghosts, index)
        this.drawPath(state, ghost, place, colour, (index - 1.5) * LANE_PIXELS)
        if (ghost.mode === 'chase' && ghost.name === 'inky')
          this.drawVector(state, at(places.ghosts, 0), colour)
        if (ghost.mode === 'chase' && ghost.name === 'clyde') this.drawCircle(places.pacMan, colour)
        this.drawTarget(state, ghost, colour)
        if (ghost.mode !== 'house') this.drawMode(state, ghost, place, colour)
      })
    })
  }

  private drawPath(state: State, ghost: Ghost, place: Point, colour: string, lane: number): void {
    const { map } = layoutOf(state.maze)
    const points = [place, ...plannedPath(state, ghost).map((tile) => centreOf(map, tile))].map(
      ({ x, y }) => ({
        x: x + lane,
        y: y + lane,
      }),
    )
    let from = at(points, 0)
    points.forEach((point, index) => {
      const next = points[index + 1]
      const entersTunnel = next !== undefined && Math.abs(next.x - point.x) > 2 * TILE_PIXELS
      if (next && !entersTunnel && (next.x === from.x || next.y === from.y)) return
      this.line(from, point, colour, 1).alpha = 0.85
      from = entersTunnel ? next : point
    })
  }

  /** A target off the maze is shown faintly, at the edge. */
  private drawTarget(state: State, ghost: Ghost, colour: string): void {
    const layout = layoutOf(state.maze)
    const target = targetOf(state, layout, ghost)
    if (!target) return
    const shown = {
      x: clamp(target.x, 0, layout.map.width - 1),
      y: clamp(target.y, 0, layout.map.height - 1),
    }
    const marker = this.sprites.get(`target ${ghost.name}`, 22, (pen) => {
      // Each is a little larger than the last, and than Pac-Man, so that all show when they aim at him.
      const reach = PAC_MAN_RADIUS + 0.9 * GHOST_NAMES.indexOf(ghost.name)
      Object.assign(pen, { fillStyle: withAlpha(colour, 0.12), strokeStyle: colour, lineWidth: 0.6 })
      pen.roundRect(-reach, -reach, 2 * reach, 2 * reach, 2)
      pen.fill()
      pen.stroke()
      placed(pen, 0, 0, 0.45, () => paintGhost(pen, ghost.name, this.sprites.hues, 'DOWN'))
    })
    this.stamp(marker, middleOf(shown)).alpha = shown.x === target.x && shown.y === target.y ? 1 : 0.5
  }

  private drawVector(state: State, blinky: Point, colour: string): void {
    const pivot = middleOf(aheadOfPacMan(state, INKY_LEAD_TILES))
    const from = middleOf({ x: Math.floor(blinky.x / TILE_PIXELS), y: Math.floor(blinky.y / TILE_PIXELS) })
    this.line(from, { x: 2 * pivot.x - from.x, y: 2 * pivot.y - from.y }, colour, 0.5)
    const ring = this.sprites.get('pivot', 6, (pen) => strokePath(pen, circle(2), colour, 0.8))
    this.stamp(ring, pivot)
  }

  private drawCircle(centre: Point, colour: string): void {
    const pointAt = (dash: number): Point => {
      const angle = (2 * Math.PI * dash) / CIRCLE_DASHES
      const radius = CLYDE_SHY_TILES * TILE_PIXELS
      return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) }
    }
    for (let dash = 0; dash < CIRCLE_DASHES; dash++)
      this.line(pointAt(dash), pointAt(dash + 0.6), colour, 0.6)
  }

  private drawMode(state: State, ghost: Ghost, place: Point, colour: string): void {
    const size = Math.max(4, SMALLEST_TEXT_PIXELS / this.sprites.pixelsPerUnit)
    const label = this.sprites.label(modeName(state, ghost), colour, size)
    const halfWidth = (0.4 * label.width) / this.sprites.pixelsPerUnit
    const x = clamp(place.x, halfWidth, layoutOf(state.maze).map.width * TILE_PIXELS - halfWidth)
    this.stamp(label, { x, y: place.y + (place.y < 2 * TILE_PIXELS ? 12 : -12) })
  }
}
