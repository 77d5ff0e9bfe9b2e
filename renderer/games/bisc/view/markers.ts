import type { Texture } from 'pixi.js'
import { smallestText } from '#renderer/stage/paint.ts'
import { at, clamp, range, type Point } from '#shared/engine/basics.ts'
import { leaderOf } from '#shared/games/bisc/outcome.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { ticksPerSecond } from '#shared/games/bisc/step.ts'
import { isSameSide } from '#shared/games/bisc/teams.ts'
import { isStanding } from '#shared/games/bisc/turf.ts'
import { DX, DY, type Direction } from '#shared/grid/direction.ts'
import { bakeChevron, bakeCrown, bakeShield, bakeTag } from '../sprites/index.ts'
import { GO_SECONDS } from './announcer.ts'
import { headPoint, type Glide } from './motion.ts'
import type { Scenery } from './scenery.ts'

const CHEVRONS = 3

/** What goes with a head: its name and the way it will go while it stands, a shield while it is safe, and Turf's crown. */
export class Markers {
  private readonly tags: Texture[]
  private readonly chevrons: Texture[]
  private readonly shields: Texture[]
  private readonly crown: Texture

  constructor(private readonly scenery: Scenery) {
    const { context, side, looks, headRadius } = scenery
    const tagPixels = Math.max(Math.round(side / 34), Math.min(smallestText(), Math.round(side / 24)))
    this.tags = looks.map((look, seat) => bakeTag(context, at(context.seats, seat).name, look, tagPixels))
    this.chevrons = looks.map((look) => bakeChevron(context, look, Math.ceil(headRadius * 1.8)))
    this.shields = looks.map((look) => bakeShield(context, look, headRadius))
    this.crown = bakeCrown(context, headRadius)
  }

  draw(state: State, alpha: number, glide: Glide): void {
    if (state.phase !== 'countdown' && state.phase !== 'playing') return
    const { pool, grid, headRadius, context } = this.scenery
    const { options, players } = state
    const elapsed = (state.tick + alpha) / ticksPerSecond(options)
    const leader = state.rules.comesBack ? leaderOf(state, range(players.length)) : null
    players.forEach((player, seat) => {
      if (player.out) return
      const head = headPoint(grid, player, glide(player))
      const isWaiting = state.phase === 'countdown' || isStanding(state, player)
      const tagOpacity = isWaiting ? 1 : clamp(3 * (1 - elapsed / GO_SECONDS), 0, 1)
      // The shield shrinks on to the head as its last second runs out.
      const safety = Math.min(1, player.safeSteps / options.speed)
      if (safety > 0) pool.centre(at(this.shields, seat), head, 0.6 + 0.4 * safety)
      if (isWaiting) this.drawWay(seat, head, player.heading, context.isMotionReduced ? 1 : elapsed % 1)
      if (tagOpacity > 0) this.drawTag(seat, head, tagOpacity)
      else if (leader !== null && isSameSide(options, seat, leader))
        pool.centre(this.crown, { x: head.x, y: head.y - 1.35 * headRadius })
    })
  }

  private drawTag(seat: number, head: Point, opacity: number): void {
    const { pool, grid, headRadius } = this.scenery
    const lift = Math.max(1.7 * grid.unit, 1.5 * headRadius)
    pool.put(at(this.tags, seat), head.x, head.y - lift).alpha = opacity
  }

  private drawWay(seat: number, head: Point, heading: Direction, age: number): void {
    const { pool, grid, headRadius } = this.scenery
    for (let index = 0; index < CHEVRONS; index++) {
      const distance = 1.5 * grid.unit + headRadius * (1 + 1.2 * index)
      const [x, y] = [head.x + DX[heading] * distance, head.y + DY[heading] * distance]
      const chevron = pool.put(at(this.chevrons, seat), x, y)
      chevron.rotation = Math.atan2(DY[heading], DX[heading])
      chevron.alpha = clamp(age * 5 - index, 0.25, 1)
    }
  }
}
