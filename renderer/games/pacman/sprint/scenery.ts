import { Container, Sprite } from 'pixi.js'
import { DotLayer } from '#renderer/maze/dot-layer.ts'
import type { Area } from '#renderer/maze/outline.ts'
import { placed, withAlpha } from '#renderer/stage/paint.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { at } from '#shared/engine/basics.ts'
import { TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { algorithmOf } from '#shared/games/pacman/mazes.ts'
import { SPINE } from '#shared/games/pacman/sprint/boards.ts'
import { sideOf, SIDES, SWEEP_TICKS, SWEEP_TICKS_PER_TILE } from '#shared/games/pacman/sprint/carving.ts'
import type { Half, SprintState } from '#shared/games/pacman/sprint/state.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { WIDE_SIZE } from '#shared/maze/wide.ts'
import type { Sprites } from '../sprites/index.ts'
import { levelColour, paintWalls } from '../sprites/walls.ts'
import { t } from '../texts.ts'
import { Brush } from '../view/brush.ts'
import type { Camera } from '../view/camera.ts'
import type { Scenery } from '../view/scenery.ts'
import { cutUp, grown, OVERLAP_TILES } from '../view/walls.ts'

/** Narrow, so that the colour follows a sweep closely. */
const PIECE = { width: 3, height: 9 }

/** More would take too much of a frame. The others wait for the next. */
const BAKES_PER_FRAME = 2

/** The colour of a half's walls while it is being carved anew. */
const DRAFT_COLOUR = '#7c86b8'

/** The halves' colours run into each other over so many tiles on each side of the spine. */
const BLEND_TILES = 3
const BEAM_TILES = 3

/** Between two rows of corridors. */
const CAPTION_ROW = 3

/** New dots appear outwards from the spine, so many tiles a tick. */
const DOT_TILES_PER_TICK = 1

const WHOLE: Area = { x: 0, y: 0, ...WIDE_SIZE }

interface Piece {
  area: Area
  sprite: Sprite
  /** What it was baked with. */
  walls?: string
  colours?: string
}

function tilesFromSpine(x: number): number {
  return Math.abs(x - SPINE)
}

function isSweeping({ goal, ticks }: Half): boolean {
  return goal !== null && ticks < 2 * SWEEP_TICKS
}

function wallsIn(maze: readonly string[], { x, y, width, height }: Area): string {
  const rows = maze.slice(Math.max(0, y), y + height).map((row) => row.slice(Math.max(0, x), x + width))
  return rows.join('').replace(/[^#]/g, '_')
}

/** Sprint's walls and dots. The walls are small pieces, so that a change bakes only those that it touches. */
export class SprintScenery implements Scenery {
  readonly container = new Container()
  private readonly pieces: Piece[]
  private readonly beams: Sprite[]
  private readonly dots: DotLayer
  /** Names the algorithm over the half that it is carving. */
  private readonly captions: Brush
  private settledMaze: readonly string[] | undefined
  private shownDots = ''
  private hasJumped = true

  constructor(
    private readonly context: ViewContext,
    private readonly camera: Camera,
    sprites: Sprites,
  ) {
    this.pieces = cutUp(WHOLE, PIECE).map((area) => ({ area, sprite: this.container.addChild(new Sprite()) }))
    this.dots = new DotLayer(sprites.dot(), camera.tilePixels)
    const texture = this.bakeBeam()
    this.beams = SIDES.map(() => new Sprite({ texture, anchor: { x: 0.5, y: 0 } }))
    this.captions = new Brush(sprites)
    this.container.addChild(this.dots.container, ...this.beams, this.captions.container)
  }

  isFor(): boolean {
    return true
  }

  forget(): void {
    this.shownDots = ''
    this.settledMaze = undefined
    this.hasJumped = true
  }

  draw(state: SprintState): void {
    const { halves } = state.sprint
    for (const [side, half] of halves.entries()) {
      const beam = at(this.beams, side)
      const tiles = (half.ticks % SWEEP_TICKS) / SWEEP_TICKS_PER_TILE
      beam.visible = isSweeping(half) && !this.context.isMotionReduced
      beam.x = Math.round((SPINE + 0.5 + (side === 0 ? -tiles : tiles)) * this.camera.tilePixels)
    }
    if (state.maze !== this.settledMaze) this.updateWalls(state)
    if (halves.some(isSweeping)) this.settledMaze = undefined
    this.updateDots(state)
    this.drawCaptions(state)
    this.hasJumped = false
  }

  destroy(): void {
    this.container.destroy({ children: true })
  }

  private drawCaptions({ options, seed, sprint }: SprintState): void {
    const { captions } = this
    captions.redraw(() => {
      for (const [side, half] of sprint.halves.entries()) {
        if (!isSweeping(half)) continue
        const name = t(`algorithm.${algorithmOf(options, seed, half.level)}`)
        const place = { x: (side + 0.5) * (SPINE + 0.5) * TILE_PIXELS, y: CAPTION_ROW * TILE_PIXELS }
        captions.stamp(captions.sprites.label(name, levelColour(half.level), 7), place)
      }
    })
  }

  private updateDots({ dots, dotsLeft, sprint }: SprintState): void {
    const reaches = sprint.halves.map((half) =>
      isSweeping(half) ? Math.min(SPINE, (half.ticks - SWEEP_TICKS) * DOT_TILES_PER_TICK) : SPINE,
    )
    const wanted = `${dotsLeft} ${reaches.join()}`
    if (wanted === this.shownDots) return
    this.shownDots = wanted
    this.dots.show(
      WHOLE,
      (x, y) => hasTile(dots, y * WHOLE.width + x) && tilesFromSpine(x) <= at(reaches, sideOf(x)),
    )
  }

  /** The left half's colour and the right's, as far as this piece shows them. */
  private coloursOf({ sprint }: SprintState, { x, width }: Area): string[] {
    const middle = x + (width - 1) / 2
    const reachedAt = tilesFromSpine(middle) * SWEEP_TICKS_PER_TILE
    const colours = sprint.halves.map((half) => {
      if (!isSweeping(half) || half.ticks >= SWEEP_TICKS + reachedAt) return levelColour(half.level)
      return half.ticks >= reachedAt ? DRAFT_COLOUR : levelColour(half.oldLevel)
    })
    return tilesFromSpine(middle) < BLEND_TILES + width / 2 ? colours : [at(colours, sideOf(middle))]
  }

  /** Pieces with other walls go before those with only another colour. */
  private updateWalls(state: SprintState): void {
    const stale = this.pieces
      .map((piece) => {
        const walls = wallsIn(state.maze, grown(piece.area, 1))
        return {
          piece,
          walls,
          colours: this.coloursOf(state, piece.area),
          isMisleading: walls !== piece.walls,
        }
      })
      .filter(({ piece, colours, isMisleading }) => isMisleading || colours.join() !== piece.colours)
      .sort((first, second) => Number(second.isMisleading) - Number(first.isMisleading))
    for (const { piece, walls, colours } of this.hasJumped ? stale : stale.slice(0, BAKES_PER_FRAME)) {
      this.bake(piece, state.maze, colours)
      Object.assign(piece, { walls, colours: colours.join() })
    }
    if (stale.length === 0) this.settledMaze = state.maze
  }

  private bake({ area, sprite, walls }: Piece, maze: readonly string[], colours: readonly string[]): void {
    const { tilePixels, scale } = this.camera
    const toPixels = (tiles: number): number => Math.round(tiles * tilePixels)
    const [x, y] = [toPixels(area.x), toPixels(area.y)]
    const [colour = DRAFT_COLOUR, right] = colours
    const blend =
      right === undefined
        ? undefined
        : { colour: right, from: SPINE + 0.5 - BLEND_TILES, to: SPINE + 0.5 + BLEND_TILES }
    const old = sprite.texture
    sprite.texture = this.context.bake(
      toPixels(area.x + area.width) - x,
      toPixels(area.y + area.height) - y,
      (pen) =>
        placed(pen, -x, -y, scale, () =>
          paintWalls(pen, maze, { colour, blend, area: grown(area, OVERLAP_TILES) }),
        ),
    )
    sprite.position.set(x, y)
    if (walls !== undefined) this.context.release(old)
  }

  private bakeBeam(): Sprite['texture'] {
    const { tilePixels } = this.camera
    const [width, height] = [
      2 * Math.round((BEAM_TILES * tilePixels) / 2),
      Math.round(WHOLE.height * tilePixels),
    ]
    return this.context.bake(width, height, (pen) => {
      const light = pen.createLinearGradient(0, 0, width, 0)
      for (const [stop, alpha] of [
        [0, 0],
        [0.45, 0.2],
        [0.5, 0.7],
        [0.55, 0.2],
        [1, 0],
      ] as const)
        light.addColorStop(stop, withAlpha('#cfe4ff', alpha))
      pen.fillStyle = light
      pen.fillRect(0, 0, width, height)
    })
  }
}
