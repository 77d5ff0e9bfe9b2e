import { Container } from 'pixi.js'
import { DotLayer } from '#renderer/maze/dot-layer.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { layoutOf, type Layout } from '#shared/games/pacman/layout.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import type { Sprites } from '../sprites/index.ts'
import { levelColour } from '../sprites/walls.ts'
import type { Camera } from './camera.ts'
import { WallLayer } from './walls.ts'

/** The walls and dots of one level. */
export class Scenery {
  readonly container = new Container()
  readonly layout: Layout
  readonly level: number
  private readonly walls: WallLayer
  private readonly whiteWalls: WallLayer
  private readonly dots: DotLayer
  private shownDots = ''

  constructor(
    context: ViewContext,
    private readonly camera: Camera,
    sprites: Sprites,
    { maze, level }: State,
  ) {
    this.layout = layoutOf(maze)
    this.level = level
    this.walls = new WallLayer(context, camera, maze, levelColour(level))
    this.whiteWalls = new WallLayer(context, camera, maze, '#dfe6ff')
    this.dots = new DotLayer(sprites.dot(), camera.tilePixels)
    this.container.addChild(this.walls.container, this.whiteWalls.container, this.dots.container)
  }

  /** After a jump in time, as many dots as before may be other dots. */
  forgetDots(): void {
    this.shownDots = ''
  }

  /** `whiteness` is from 0 to 1. */
  draw(state: State, whiteness: number): void {
    this.walls.update()
    this.whiteWalls.container.visible = whiteness > 0
    this.whiteWalls.container.alpha = whiteness
    if (whiteness > 0) this.whiteWalls.update()

    const { area } = this.camera
    const wanted = `${area.x} ${area.y} ${state.dotsLeft}`
    if (wanted === this.shownDots) return
    this.shownDots = wanted
    this.dots.show(area, (x, y) => hasTile(state.dots, this.layout.map.tileAt(x, y)))
  }

  destroy(): void {
    this.walls.destroy()
    this.whiteWalls.destroy()
    this.container.destroy({ children: true })
  }
}
