import { Container } from 'pixi.js'
import { DotLayer } from '#renderer/maze/dot-layer.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { layoutOf, type Layout } from '#shared/games/pacman/layout.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import type { Sprites } from '../sprites/index.ts'
import type { Camera } from './camera.ts'
import { WallLayer } from './walls.ts'

/** A maze's walls and dots. */
export interface Scenery {
  container: Container
  /** If not, the view makes another. */
  isFor(state: State): boolean
  /** Call after a seek or a rewind: the dots may differ though their count is the same. */
  forget(): void
  /** `whiteness` is from 0 to 1. */
  draw(state: State, whiteness: number): void
  destroy(): void
}

/** For walls that stand all through a level. */
export class LevelScenery implements Scenery {
  readonly container = new Container()
  private readonly layout: Layout
  private readonly level: number
  private readonly walls: WallLayer
  private readonly whiteWalls: WallLayer
  private readonly dots: DotLayer
  private shownDots = ''

  constructor(
    context: ViewContext,
    private readonly camera: Camera,
    sprites: Sprites,
    state: State,
    colour: string,
  ) {
    const { maze, level } = state
    this.layout = layoutOf(maze)
    this.level = level
    this.walls = new WallLayer(context, camera, maze, colour)
    this.whiteWalls = new WallLayer(context, camera, maze, '#dfe6ff')
    this.dots = new DotLayer(sprites.dot(), camera.tilePixels)
    this.container.addChild(this.walls.container, this.whiteWalls.container, this.dots.container)
  }

  isFor({ maze, level }: State): boolean {
    return this.layout === layoutOf(maze) && this.level === level
  }

  forget(): void {
    this.shownDots = ''
  }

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
