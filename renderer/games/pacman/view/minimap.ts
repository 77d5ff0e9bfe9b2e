import { Container, Sprite, type Texture } from 'pixi.js'
import { darken, fillCircle, type Pen } from '#renderer/stage/paint.ts'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, type Point } from '#shared/engine/basics.ts'
import { centreOf, TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { levelRules } from '#shared/games/pacman/levels.ts'
import { mazeSize, type Options } from '#shared/games/pacman/options.ts'
import type { Ghost, State } from '#shared/games/pacman/state.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { hasTile, type TileSet } from '#shared/grid/tile-set.ts'
import { Sprites } from '../sprites/index.ts'
import { DOT_COLOUR, OPEN_MOUTH_DEGREES } from '../sprites/pac-man.ts'
import { levelColour } from '../sprites/walls.ts'
import type { Camera } from './camera.ts'
import type { Places } from './motion.ts'

/** Of the canvas's shorter side. */
const SIDE_SHARE = 0.28
const FIGURE_SHARE = 0.016

const UNEATEN_COLOUR = darken(DOT_COLOUR, 0.4)

/** The whole of a large maze, small, in the top right corner: where dots are left, and where everyone is. */
export class Minimap {
  readonly container = new Container()
  /** With its frame and the gap round it. */
  readonly outerWidth: number
  private readonly tilePixels: number
  private readonly figures: Sprites
  private readonly markers = new SpritePool()
  private readonly plan: Texture
  private readonly viewFrame: Texture
  private pen: Pen | undefined
  private painted: { map: TileMap; dots: TileSet } | undefined

  constructor(
    context: ViewContext<Options>,
    private readonly camera: Camera,
  ) {
    const maze = mazeSize(context.options)
    const side = Math.min(context.width, context.height)
    this.tilePixels = Math.max(1, Math.round((side * SIDE_SHARE) / Math.max(maze.width, maze.height)))
    const [width, height] = [maze.width * this.tilePixels, maze.height * this.tilePixels]
    const gap = Math.ceil(side / 100)
    this.outerWidth = width + 2 * gap
    this.figures = new Sprites(context, (side * FIGURE_SHARE) / 13)
    this.plan = context.bake(width, height, (pen) => (this.pen = pen))
    const backing = context.bake(width + 2 * gap, height + 2 * gap, (pen) => {
      pen.fillStyle = COLOURS.panel
      pen.roundRect(0, 0, width + 2 * gap, height + 2 * gap, [0, 0, 0, gap])
      pen.fill()
    })
    const { area } = camera
    this.viewFrame = context.bake(area.width * this.tilePixels, area.height * this.tilePixels, (pen) => {
      Object.assign(pen, { strokeStyle: COLOURS.text, lineWidth: gap / 3 })
      pen.strokeRect(0, 0, pen.canvas.width, pen.canvas.height)
    })
    this.container.position.set(context.width - width - gap, gap)
    this.container.addChild(
      new Sprite({ texture: backing, x: -gap, y: -gap }),
      new Sprite(this.plan),
      this.markers.container,
    )
  }

  draw(state: State, places: Places): void {
    const { figures, markers, tilePixels } = this
    const { map, energizers, fruit } = layoutOf(state.maze)
    const mark = (texture: Texture, { x, y }: Point): void => {
      markers.put(texture, (x * tilePixels) / TILE_PIXELS, (y * tilePixels) / TILE_PIXELS)
    }
    this.updatePlan(state)
    markers.redraw(() => {
      const { x, y, width, height } = this.camera.area
      markers.put(this.viewFrame, (x + width / 2) * tilePixels, (y + height / 2) * tilePixels)
      for (const tile of energizers)
        if (hasTile(state.dots, tile)) mark(figures.energizer(), centreOf(map, tile))
      if (state.fruitTicks > 0) mark(figures.fruit(levelRules(state.level).fruit), fruit)
      const spot = figures.get('spot', 18, (pen) => fillCircle(pen, 0, 0, 9, COLOURS.field))
      for (const place of [...places.ghosts, places.pacMan]) mark(spot, place)
      state.ghosts.forEach((ghost, index) => mark(this.ghostLook(ghost), at(places.ghosts, index)))
      mark(figures.pacMan(state.pacMan.direction, OPEN_MOUTH_DEGREES), places.pacMan)
    })
  }

  /** Repaints only the tiles that have changed. */
  private updatePlan({ maze, dots, level }: State): void {
    const { pen, tilePixels, painted } = this
    const { map } = layoutOf(maze)
    const isNewMaze = painted?.map !== map
    if (!pen || (!isNewMaze && dots.every((bits, index) => bits === painted.dots[index]))) return
    if (isNewMaze) {
      pen.fillStyle = darken(levelColour(level), 0.6)
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height)
    }
    for (const tile of map.openTiles) {
      if (!isNewMaze && hasTile(dots, tile) === hasTile(painted.dots, tile)) continue
      pen.fillStyle = hasTile(dots, tile) ? UNEATEN_COLOUR : COLOURS.field
      pen.fillRect(map.xOf(tile) * tilePixels, map.yOf(tile) * tilePixels, tilePixels, tilePixels)
    }
    this.painted = { map, dots: [...dots] }
    this.plan.source.update()
  }

  private ghostLook({ mode, isBlue, name }: Ghost): Texture {
    if (mode === 'eaten') return this.figures.eyes('DOWN')
    return isBlue ? this.figures.frightened(false, 0) : this.figures.ghost(name, 'DOWN', 0)
  }
}
