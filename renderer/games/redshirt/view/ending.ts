import type { Texture } from 'pixi.js'
import { Atlas } from '#renderer/stage/atlas.ts'
import { easeOut } from '#renderer/stage/effects.ts'
import { placed } from '#renderer/stage/paint.ts'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, clamp, lerp } from '#shared/engine/basics.ts'
import { VOYAGE_DECKS } from '#shared/games/redshirt/ships/voyage.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { CEREMONY, ceremonyTicks } from '../ceremony.ts'
import { FIREWORK, PROMOTION } from '../sounds.ts'
import { ALIENS, paintAlien } from '../sprites/aliens.ts'
import { paintCrewman, type CrewmanLook } from '../sprites/crewman.ts'
import { LECTERN, paintHall, paintShipModel } from '../sprites/homecoming.ts'
import { FRAME_COUNT, type Point } from '../sprites/ink.ts'
import { paintBadge } from '../sprites/props.ts'
import { FIELD, scatter } from '../sprites/scenery/site.ts'

/** The cast is this many times its size on a deck. */
const CLOSE_UP = 2.6
const FADE_TICKS = 30
const FIREWORK_TICKS = 36
const PLACE_OF_HONOUR: Point = [12.9, 16.3]

/** From 0 to 1 between two ticks. */
function progress(ticks: number, from: number, to: number): number {
  return clamp((ticks - from) / (to - from), 0, 1)
}

/** The end of a Voyage: the eight ships come home, and he walks past the aliens to his promotion. */
export class Ending {
  private readonly pool = new SpritePool()
  private readonly atlas: Atlas
  private hall: Texture | undefined
  readonly container = this.pool.container

  constructor(
    private readonly context: ViewContext,
    private readonly cellPixels: number,
  ) {
    this.atlas = new Atlas(context, CLOSE_UP * cellPixels)
  }

  tick(state: State): void {
    if (state.phase !== 'ending' || state.phaseTicks < CEREMONY.promoted) return
    const ticks = state.phaseTicks - CEREMONY.promoted
    if (ticks % FIREWORK_TICKS !== 0) return
    const { context, cellPixels: size } = this
    const count = ticks / FIREWORK_TICKS
    const [x, y] = count === 0 ? PLACE_OF_HONOUR : [3 + 14 * scatter(count, 1), 5 + 5 * scatter(count, 2)]
    const colour = count === 0 ? COLOURS.gold : context.hues[at(ALIENS, count % ALIENS.length).hue]
    context.effects.burst(x * size, y * size, {
      colour,
      count: 36,
      reach: 3 * size,
      size: 0.16 * size,
      fall: size,
    })
    context.play(count === 0 ? PROMOTION : FIREWORK)
  }

  draw(state: State): void {
    const ticks = ceremonyTicks(state)
    this.container.visible = ticks !== undefined
    if (ticks === undefined) return
    const { context } = this
    const frame = Math.floor(ticks / 8) % FRAME_COUNT
    this.hall ??= context.bake(context.width, context.height, (pen) =>
      placed(pen, 0, 0, this.cellPixels, () => paintHall(pen)),
    )
    const { hall } = this
    this.container.alpha = progress(ticks, 0, FADE_TICKS)
    this.pool.redraw(() => {
      this.pool.stretch(hall, { x: 0, y: 0, width: context.width, height: context.height })
      this.drawFleet(ticks)
      this.drawAliens(ticks, frame)
      this.drawHero(ticks, frame)
    })
  }

  private put(texture: Texture, [x, y]: Point): void {
    this.pool.put(texture, x * this.cellPixels, y * this.cellPixels)
  }

  private drawFleet(ticks: number): void {
    VOYAGE_DECKS.forEach((deck, index) => {
      const texture = this.atlas.get(`ship ${index}`, 1.1, (pen) =>
        placed(pen, 0, 0, 0.78, () => paintShipModel(pen, deck, index + 1)),
      )
      const arrival = easeOut(progress(ticks, 25 * index, 25 * index + 90))
      const fromMiddle = index - 3.5
      const [x, y] = [FIELD.width / 2 + 2.3 * fromMiddle, 5.6 + 0.17 * fromMiddle ** 2]
      if (arrival > 0) this.pool.centre(texture, { x: x * this.cellPixels, y: y * this.cellPixels }, arrival)
    })
  }

  private drawAliens(ticks: number, frame: number): void {
    ALIENS.forEach(({ hue }, index) => {
      const look = {
        colour: this.context.hues[hue],
        heading: 'RIGHT',
        frame,
        isFleeing: true,
        isTactical: false,
      } as const
      const texture = this.atlas.get(`alien ${index} ${frame}`, 1.7, (pen) =>
        placed(pen, 0, 0, 0.75, () => paintAlien(pen, index, look)),
      )
      const isHopping = ticks >= CEREMONY.promoted && !this.context.isMotionReduced
      this.put(texture, [
        1.7 + 2.7 * index,
        14.9 - (isHopping ? 0.4 * Math.abs(Math.sin(ticks / 9 + index)) : 0),
      ])
    })
  }

  private drawHero(ticks: number, frame: number): void {
    const { arrived, promoted } = CEREMONY
    const [x, y] = PLACE_OF_HONOUR
    const look: CrewmanLook =
      ticks < promoted
        ? { shirt: this.context.hues.red, pose: 'RIGHT', frame: ticks < arrived ? frame : 0 }
        : { shirt: COLOURS.gold, pose: 'cheer', frame }
    const texture = this.atlas.get(`hero ${Object.values(look).join()}`, 1.5, (pen) =>
      paintCrewman(pen, look),
    )
    this.put(texture, [lerp(1, x, progress(ticks, FADE_TICKS, arrived)), y])

    const flight = progress(ticks, promoted - 100, promoted)
    if (flight === 0 || flight === 1) return
    const badge = this.atlas.get('badge', 1, (pen) => placed(pen, 0, 0, 0.55, () => paintBadge(pen)))
    this.put(badge, [
      lerp(LECTERN[0], x, flight),
      lerp(LECTERN[1], y, flight) - 3 * Math.sin(Math.PI * flight),
    ])
  }
}
