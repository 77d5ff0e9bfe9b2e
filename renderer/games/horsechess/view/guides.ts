import { Container, type Sprite, type Texture } from 'pixi.js'
import { at, range } from '#shared/engine/basics.ts'
import { DIE_FACES, type Colour } from '#shared/games/horsechess/board.ts'
import { isMove, judge } from '#shared/games/horsechess/moves.ts'
import type { State, Use } from '#shared/games/horsechess/state.ts'
import { NEST_SIZE, nestPoint, pathOf, piecePoint, placePoint, trayPoint } from '../sprites/layout.ts'
import {
  paintBarrier,
  paintCrosshair,
  paintFootprint,
  paintHalo,
  paintLanding,
  paintPointer,
} from '../sprites/marks.ts'
import type { Easel } from './easel.ts'

const POINTER_HEIGHT = 0.95
const POINTER_DEPTH = 0.68
/** The horse in focus has a frame round it. */
const FOCUS_CLEARANCE = 0.24
/** Above this there is no room for a pointer, so it points up from below. */
const TOP_ROW_Y = -5.5

/** Shows whose turn it is, which horses can move, and where the one in focus would go. */
export class Guides {
  /** Goes above the horses. The rest lies on the board. */
  readonly above = new Container()
  private readonly looks: Record<'halo' | 'footprint' | 'landing', Texture>[]
  private readonly halo: Sprite
  private readonly chosenDie: Sprite
  private readonly footprints: Sprite[]
  private readonly landing: Sprite
  private readonly crosshair: Sprite
  private readonly barrier: Sprite
  private readonly pointerLayer = this.above.addChild(new Container())
  private readonly pointers: Sprite[]

  constructor(
    private readonly easel: Easel,
    colours: readonly Colour[],
    horses: number,
  ) {
    this.looks = colours.map((colour) => {
      const hue = easel.context.hues[colour]
      return {
        halo: easel.bake(NEST_SIZE + 1, (pen) => paintHalo(pen, NEST_SIZE, hue)),
        footprint: easel.bake(0.5, (pen) => paintFootprint(pen, hue)),
        landing: easel.bake(2, (pen) => paintLanding(pen, hue)),
      }
    })
    this.halo = easel.sprite()
    this.chosenDie = easel.sprite(easel.bake(2, (pen) => paintHalo(pen, 1.2, '#ffffff')))
    this.footprints = range(2 * DIE_FACES).map(() => easel.sprite())
    this.landing = easel.sprite()
    this.crosshair = easel.sprite(easel.bake(1.6, paintCrosshair), this.above)
    this.barrier = easel.sprite(easel.bake(0.7, paintBarrier), this.above)
    const pointer = easel.bake(0.7, paintPointer)
    this.pointers = range(horses).map(() => easel.sprite(pointer, this.pointerLayer))
  }

  /** With no `use`, it shows only whose turn it is. */
  show(state: State, use: Use | undefined, focusedHorse: number | undefined): void {
    const { easel } = this
    const { seat } = state
    const colour = at(state.colours, seat)
    const look = at(this.looks, seat)
    this.halo.texture = look.halo
    easel.put(this.halo, nestPoint(colour))
    easel.put(this.chosenDie, use && trayPoint(colour, use, state.rules.dice))

    this.pointers.forEach((pointer, horse) => {
      const { x, y } = piecePoint(state, { seat, horse })
      const isBelow = y < TOP_ROW_Y
      const canMove = use && isMove(judge(state, horse, use))
      const clearance = horse === focusedHorse ? FOCUS_CLEARANCE : 0
      const offset = isBelow ? POINTER_DEPTH + clearance : -POINTER_HEIGHT - clearance
      pointer.rotation = isBelow ? Math.PI : 0
      easel.put(pointer, canMove ? { x, y: y + offset } : undefined)
    })

    const verdict = use && focusedHorse !== undefined ? judge(state, focusedHorse, use) : undefined
    const move = verdict && isMove(verdict) ? verdict : undefined
    const path = move ? pathOf(move).map((place) => placePoint(colour, place)) : []
    this.footprints.forEach((footprint, hop) => {
      footprint.texture = look.footprint
      easel.put(footprint, path[hop])
    })
    this.landing.texture = look.landing
    easel.put(this.landing, path.at(-1))
    easel.put(this.crosshair, move?.victim && path.at(-1))
    easel.put(this.barrier, verdict && 'by' in verdict ? piecePoint(state, verdict.by) : undefined)
  }

  bob(seconds: number): void {
    if (!this.easel.context.isMotionReduced)
      this.pointerLayer.y = Math.sin(seconds * 6) * 0.06 * this.easel.unit
  }
}
