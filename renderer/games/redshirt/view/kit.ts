import { Atlas } from '#renderer/stage/atlas.ts'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import { DOOR_TICKS, RELOAD_TICKS } from '#shared/games/redshirt/figures.ts'
import type { Shot, State } from '#shared/games/redshirt/state.ts'
import { TRICORDER_RANGE, tricorderReading } from '#shared/games/redshirt/tricorder.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import type { Edge, TileMap } from '#shared/grid/tile-map.ts'
import { ping } from '../sounds.ts'
import { paintDoor, paintRay } from '../sprites/kit.ts'

const SLIDE_TICKS = 5
/** The door turns red for this long before it opens. */
const WARNING_TICKS = 50

/** From ping to ping: five a second with an alien on his heels, and one at the edge of the range. */
function pingTicks(steps: number): number {
  return 7 + Math.round(4.5 * steps)
}

/** Shows the door and the phaser's ray, and sounds the tricorder. Its origin is the deck's top left corner. */
export class KitView {
  private readonly pool = new SpritePool()
  private readonly atlas: Atlas
  private ticksSincePing = Infinity
  readonly container = this.pool.container

  constructor(
    private readonly context: ViewContext,
    private readonly cellPixels: number,
  ) {
    this.atlas = new Atlas(context, cellPixels)
  }

  tick(state: State): void {
    const steps = tricorderReading(state)
    this.ticksSincePing++
    if (steps === null || this.ticksSincePing < pingTicks(steps)) return
    this.ticksSincePing = 0
    this.context.play(ping(1 - steps / TRICORDER_RANGE))
  }

  draw({ deck, kit, phase }: State): void {
    const { map } = layoutOf(deck)
    this.pool.redraw(() => {
      if (kit?.door) this.drawDoor(map, kit.door, kit.doorTicks)
      if (kit?.shot && kit.reloadTicks > 0 && phase === 'running')
        this.drawRay(map, kit.shot, kit.reloadTicks)
    })
  }

  private drawDoor(map: TileMap, { tile, side }: Edge, ticksLeft: number): void {
    const closure = Math.min(SLIDE_TICKS, ticksLeft, DOOR_TICKS - ticksLeft + 1) / SLIDE_TICKS
    const lamp = ticksLeft > WARNING_TICKS ? COLOURS.gold : COLOURS.danger
    const texture = this.atlas.get(`door ${closure} ${lamp}`, [1.8, 1], (pen) =>
      paintDoor(pen, closure, lamp),
    )
    const [x, y] = [map.xOf(tile) + 0.5 + DX[side] / 2, map.yOf(tile) + 0.5 + DY[side] / 2]
    this.pool.put(texture, x * this.cellPixels, y * this.cellPixels).rotation = (DX[side] * Math.PI) / 2
  }

  private drawRay(map: TileMap, { cell, heading, length, enemy }: Shot, ticksLeft: number): void {
    // A miss goes on to the wall.
    const reach = length + (enemy === null ? 0.5 : 0)
    const [x, y] = [
      map.xOf(cell) + 0.5 + (DX[heading] * reach) / 2,
      map.yOf(cell) + 0.5 + (DY[heading] * reach) / 2,
    ]
    const texture = this.atlas.get('ray', [1, 0.5], (pen) => paintRay(pen, 2))
    const sprite = this.pool.put(texture, x * this.cellPixels, y * this.cellPixels)
    sprite.rotation = (DY[heading] * Math.PI) / 2
    sprite.scale.set(reach, 0.3 + ticksLeft / RELOAD_TICKS)
    sprite.alpha = Math.min(1, (2 * ticksLeft) / RELOAD_TICKS)
  }
}
