import { Sprite } from 'pixi.js'
import { placed } from '#renderer/stage/paint.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { clamp } from '#shared/engine/basics.ts'
import { FIELD, PORTAL_RADIUS } from '#shared/games/arkanoid/deluxe/field.ts'
import { isHelping } from '#shared/games/arkanoid/deluxe/help.ts'
import { isBreakable } from '#shared/games/arkanoid/deluxe/level.ts'
import type { State } from '#shared/games/arkanoid/deluxe/state.ts'
import { paintBrick, paintPortal } from '../sprites/bricks.ts'
import { lookOfWorld, paintWalls, paintWorld } from '../sprites/worlds.ts'
import type { Brush } from './brush.ts'

const MOTE_COUNT = 22
const MOST_HALOS = 8
/** A new level's bricks swell into place, from the middle outwards. */
const ENTRANCE = { seconds: 0.25, pixelsPerSecond: 900 }

const wrap = (value: number, size: number): number => ((value % size) + size) % size

/** The world, its weather, and the bricks and portals in it. */
export class Scenery {
  readonly backdrop = new Sprite()
  private world = 0
  private enteredAt = -Infinity

  constructor(
    private readonly context: ViewContext,
    private readonly brush: Brush,
  ) {}

  enter(clock: number): void {
    if (!this.context.isMotionReduced) this.enteredAt = clock
  }

  draw(state: State, clock: number): void {
    const { brush } = this
    if (state.world !== this.world) this.bake(state.world)
    if (!this.context.isMotionReduced) this.drawMotes(clock)
    if (isHelping(state) && state.bricksLeft <= MOST_HALOS && !state.guardian) {
      for (const brick of state.bricks.filter(isBreakable))
        brush.glow(brick, brush.hues.cyan, 52, 0.65 + 0.25 * Math.sin(6 * clock))
    }
    this.drawBricks(state, clock - this.enteredAt)
    for (const fuse of state.fuses) brush.glow(fuse, '#ffffff', 34)
    for (const portal of state.portals) {
      const texture = brush.atlas.get('portal', 4 * PORTAL_RADIUS, (pen) => paintPortal(pen, brush.hues))
      brush.put(texture, portal, 1, 1, -3 * clock)
    }
  }

  private drawBricks({ bricks, brickSize, world }: State, age: number): void {
    const { brush } = this
    const size = [brickSize.width, brickSize.height] as const
    for (const brick of bricks) {
      const texture = brush.worldAtlas.get(brick.kind + brick.colour + brick.hits, size, (pen) =>
        paintBrick(pen, brick, world, brush.hues, brickSize),
      )
      const wait = (Math.abs(brick.x - FIELD.width / 2) + brick.y) / ENTRANCE.pixelsPerSecond
      const grown = clamp((age - wait) / ENTRANCE.seconds, 0, 1)
      if (grown > 0) brush.put(texture, brick, grown)
    }
  }

  private drawMotes(clock: number): void {
    const { mote } = lookOfWorld(this.world)
    const texture = this.brush.worldAtlas.get('mote', 16, (pen) => mote.paint(pen))
    for (let index = 0; index < MOTE_COUNT; index++) {
      const time = clock * (0.6 + (index % 5) / 5)
      const x = wrap(index * 311 + mote.dx * time + 8 * Math.sin(time + index), FIELD.width)
      this.brush.put(texture, { x, y: wrap(index * index * 97 + mote.dy * time, FIELD.height) })
    }
  }

  private bake(world: number): void {
    const { context, brush } = this
    this.world = world
    brush.worldAtlas.releaseAll()
    const old = this.backdrop.texture
    this.backdrop.texture = context.bake(context.width, context.height, (pen) =>
      placed(pen, 0, 0, brush.scale, () => {
        paintWorld(pen, world)
        paintWalls(pen, world)
      }),
    )
    context.release(old)
  }
}
