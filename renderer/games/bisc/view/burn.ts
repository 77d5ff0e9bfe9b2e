import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, type Point } from '#shared/engine/basics.ts'
import type { Event, Player } from '#shared/games/bisc/state.ts'
import { isLeap, type Terrain } from '#shared/games/bisc/terrain.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import { SOUNDS } from '../sounds.ts'
import type { Corner } from './motion.ts'
import type { Scenery } from './scenery.ts'
import { drawTrail } from './trails.ts'

const SLOWEST_CELLS_A_SECOND = 22
const LONGEST_BURN_SECONDS = 0.7
const FADE_SECONDS = 0.9

/** A player's last moment: fire runs along the trail from where it broke, and the head bursts when it arrives. */
export class Burn {
  private readonly seat: number
  private readonly points: Corner[]
  /** The index of the point at which the fire starts. */
  private readonly origin: number
  private readonly cellsASecond: number
  private readonly burstAge: number
  private age = 0
  private hasBurst = false

  constructor(
    private readonly scenery: Scenery,
    { seat, fate, cell, trail }: Extract<Event, { type: 'out' }>,
    private readonly player: Player,
    terrain: Terrain,
  ) {
    const { grid } = scenery
    // A head that meets the border or a wall is shown against it.
    const nudge = fate.cause === 'border' || fate.cause === 'wall' ? 0.3 : 0
    const head = { x: player.x + DX[player.heading] * nudge, y: player.y + DY[player.heading] * nudge }
    this.seat = seat
    const cells = [...trail, player.y * grid.size + player.x]
    this.points = cells.map((part, index) => ({
      ...(index < trail.length ? grid.centreOf(part) : grid.centre(head)),
      isLeap: isLeap(terrain, cells[index - 1] ?? part, part),
    }))
    this.origin = fate.cause === 'cut' ? trail.indexOf(cell) : trail.length
    this.cellsASecond = Math.max(SLOWEST_CELLS_A_SECOND, trail.length / LONGEST_BURN_SECONDS)
    this.burstAge = (trail.length - this.origin) / this.cellsASecond
  }

  get isDone(): boolean {
    return this.age > this.burstAge + FADE_SECONDS
  }

  draw(seconds: number): void {
    const { scenery, points, origin, seat } = this
    const before = Math.floor(this.age * this.cellsASecond)
    this.age += seconds
    const burnt = Math.floor(this.age * this.cellsASecond)
    drawTrail(scenery, seat, points.slice(0, Math.max(0, origin - burnt)))
    drawTrail(scenery, seat, points.slice(origin + burnt + 1))
    if (burnt > before) for (const index of [origin - burnt, origin + burnt]) this.spark(points[index])

    const head = at(points, points.length - 1)
    const { heads } = at(scenery.sprites, seat)
    if (this.age < this.burstAge) return scenery.pool.centre(heads[this.player.heading], head)
    if (!this.hasBurst) this.burst(head)
    const faded = Math.min(1, (this.age - this.burstAge) / FADE_SECONDS)
    scenery.pool.centre(heads.OUT, head, 1, 1 - faded ** 3)
  }

  private spark(point: Point | undefined): void {
    const { context, headRadius } = this.scenery
    const sparks = { colour: COLOURS.gold, count: 4, reach: headRadius * 1.8, size: headRadius * 0.8 }
    if (point) context.effects.burst(point.x, point.y, sparks)
  }

  private burst({ x, y }: Point): void {
    const { context, headRadius, looks } = this.scenery
    const colour = at(looks, this.seat).bright
    this.hasBurst = true
    context.effects.burst(x, y, { colour, count: 30, reach: headRadius * 8, size: headRadius * 0.9 })
    context.effects.ring(x, y, { colour, radius: headRadius * 7 })
    context.effects.shake(headRadius * 0.4)
    context.play(SOUNDS.burst)
  }
}
