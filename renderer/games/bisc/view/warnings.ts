import type { Texture } from 'pixi.js'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, span } from '#shared/engine/basics.ts'
import { isPerson } from '#shared/engine/seat.ts'
import type { Player, State } from '#shared/games/bisc/state.ts'
import { floorBeyond, isFloor } from '#shared/games/bisc/terrain.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import { alarmSound, SOUNDS } from '../sounds.ts'
import { bakeAlarm, bakeColour, bakeSights } from '../sprites/index.ts'
import { edgeOf } from '../sprites/terrain.ts'
import { headPoint, trailCorners, type Glide } from './motion.ts'
import type { Scenery } from './scenery.ts'
import { brinkOf, huntersOf } from './threats.ts'
import { drawLine } from './trails.ts'

const ALARM_EVERY_SECONDS = 0.5
const PULSES_A_SECOND = 2.5
/** So many cells to each side of the point of impact light up. */
const BRINK_REACH = 3

interface Danger {
  seat: number
  hunters: Player[]
  brink: number | undefined
  /** The step on which the alarm last sounded. */
  alarmStep: number
}

/** Tells each person, by sight and sound, of a rival who can cut them and of a crash just ahead. */
export class Warnings {
  private readonly alarm: Texture
  private readonly sights: Texture
  private readonly light: Texture
  private dangers: Danger[] = []
  private steps = -1
  private age = 0

  constructor(private readonly scenery: Scenery) {
    const { context, headRadius } = scenery
    this.alarm = bakeAlarm(context, headRadius)
    this.sights = bakeSights(context, headRadius)
    this.light = bakeColour(context, COLOURS.text)
  }

  show(state: State): void {
    this.steps = state.steps
    this.dangers = this.scenery.context.seats.flatMap((seat, index) =>
      isPerson(seat) ? { seat: index, hunters: [], brink: undefined, alarmStep: -Infinity } : [],
    )
  }

  tick(state: State): void {
    if (state.phase !== 'playing') return this.show(state)
    if (state.steps === this.steps) return
    const { context } = this.scenery
    this.steps = state.steps
    for (const danger of this.dangers) {
      const brink = brinkOf(state, danger.seat)
      if (brink !== undefined && brink !== danger.brink) context.play(SOUNDS.brink)
      danger.brink = brink
      danger.hunters = huntersOf(state, danger.seat)
      const isDue = state.steps - danger.alarmStep >= ALARM_EVERY_SECONDS * state.options.speed
      if (danger.hunters.length === 0 || !isDue) continue
      danger.alarmStep = state.steps
      context.play(alarmSound(danger.seat))
      context.rumble(danger.seat, 0.25, 0.06)
    }
  }

  /** What lies under the trails: a halo round each that is hunted, and the edge that is about to be hit. */
  drawUnder(state: State, glide: Glide, seconds: number): void {
    const { scenery } = this
    this.age += seconds
    const pulse = scenery.context.isMotionReduced ? 0 : Math.sin(2 * Math.PI * PULSES_A_SECOND * this.age)
    for (const { seat, hunters, brink } of this.dangers) {
      const player = at(state.players, seat)
      if (brink !== undefined) this.drawBrink(state, player, brink)
      if (hunters.length === 0) continue
      drawLine(scenery, this.light, trailCorners(scenery.grid, state, seat, glide(player)), 1.5 + 0.2 * pulse)
    }
  }

  /** What lies over the heads: a sign on the hunted, and sights on the hunters. */
  drawOver(state: State, glide: Glide): void {
    const { pool, grid, headRadius } = this.scenery
    for (const { seat, hunters } of this.dangers) {
      if (hunters.length === 0) continue
      const player = at(state.players, seat)
      const { x, y } = headPoint(grid, player, glide(player))
      pool.centre(this.alarm, { x, y: y + (player.y < 3 ? 2.5 : -2.5) * headRadius })
      for (const hunter of hunters) pool.centre(this.sights, headPoint(grid, hunter, glide(hunter)))
    }
  }

  private drawBrink({ terrain }: State, { heading }: Player, brink: number): void {
    const { pool, grid, headRadius } = this.scenery
    const middle = grid.place(brink)
    for (const offset of span(-BRINK_REACH, BRINK_REACH)) {
      const [x, y] = [middle.x + offset * DY[heading], middle.y + offset * DX[heading]]
      const cell = y * grid.size + x
      const isOnEdge = x >= 0 && x < grid.size && isFloor(terrain, cell) && y >= 0 && y < grid.size
      if (!isOnEdge || floorBeyond(terrain, cell, heading) !== undefined) continue
      const strength = 1 - Math.abs(offset) / (BRINK_REACH + 1)
      pool.stretch(this.light, edgeOf(grid.box(x, y), heading, Math.round(1.2 * headRadius)), 0.3 * strength)
      pool.stretch(this.light, edgeOf(grid.box(x, y), heading, Math.round(0.5 * headRadius)), strength)
    }
  }
}
