import type { Sprite, Texture } from 'pixi.js'
import { Atlas } from '#renderer/stage/atlas.ts'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, clamp, lerp } from '#shared/engine/basics.ts'
import { DECK_SIZE, layoutOf } from '#shared/games/redshirt/deck.ts'
import { FLEE_WARNING_TICKS, PHASE_TICKS, RETURN_TICKS } from '#shared/games/redshirt/figures.ts'
import type { Enemy, State } from '#shared/games/redshirt/state.ts'
import { overshoot, type Walker } from '#shared/games/redshirt/walker.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import { ALIENS, FLEEING_COLOUR, paintAlien } from '../sprites/aliens.ts'
import { paintCrewman, type CrewmanLook } from '../sprites/crewman.ts'
import { FRAME_COUNT, type Point } from '../sprites/ink.ts'
import { paintDizziness } from '../sprites/kit.ts'
import { BEAM_COLOUR, paintBadge, paintBeam, paintHalo } from '../sprites/props.ts'

const BEAM_TICKS = 45
const BLINK_TICKS = 11
/** A stunned alien stirs for this long before it chases again. */
const WAKING_TICKS = 60

/** How solid he is: less than 1 while he is being beamed in or out. */
function solidity({ phase, phaseTicks }: State): number {
  if (phase === 'arriving') return Math.min(1, phaseTicks / BEAM_TICKS)
  if (phase === 'caught' || phase === 'cleared')
    return Math.min(1, (PHASE_TICKS[phase] - phaseTicks) / BEAM_TICKS)
  return phase === 'message' || phase === 'ending' || phase === 'lost' ? 0 : 1
}

/** True and false by turns while the enemies' flight is ending. */
function isFleeShown({ fleeTicks }: State): boolean {
  return fleeTicks > FLEE_WARNING_TICKS || Math.floor(fleeTicks / BLINK_TICKS) % 2 === 1
}

function poseOf({ phase, crewman }: State): CrewmanLook['pose'] {
  if (phase === 'caught') return 'panic'
  return phase === 'cleared' || phase === 'won' ? 'cheer' : crewman.heading
}

/** Draws all that moves or pulses. Its origin is the deck's top left corner. */
export class Figures {
  private readonly pool = new SpritePool()
  private readonly atlas: Atlas
  readonly container = this.pool.container

  constructor(
    private readonly context: ViewContext,
    private readonly cellPixels: number,
  ) {
    this.atlas = new Atlas(context, cellPixels)
  }

  /** `places` are the crewman's centre, then each enemy's. */
  draw(state: State, places: readonly Point[], seconds: number): void {
    const frame = Math.floor(seconds * 9) % FRAME_COUNT
    this.pool.redraw(() => {
      this.drawBadges(state, seconds)
      state.enemies.forEach((enemy, index) => this.drawEnemy(state, enemy, at(places, index + 1), frame))
      this.drawCrewman(state, at(places, 0), frame)
    })
  }

  private put(texture: Texture, [x, y]: Point, alpha = 1): Sprite {
    const sprite = this.pool.put(texture, x * this.cellPixels, y * this.cellPixels)
    // Whoever goes through the tunnel fades out at one end, and in at the other.
    sprite.alpha = alpha * clamp(2 * Math.min(x, DECK_SIZE.width - x), 0, 1)
    return sprite
  }

  private drawBadges({ deck, pills }: State, seconds: number): void {
    const texture = this.atlas.get('badge', 1.4, paintBadge)
    for (const pill of pills) {
      const [x, y] = layoutOf(deck).map.pointOf(pill)
      const sprite = this.put(texture, [x + 0.5, y + 0.5])
      if (!this.context.isMotionReduced) sprite.rotation = 0.25 * Math.sin(3 * seconds)
    }
  }

  private drawBeam(place: Point, frame: number, strength: number, colour: string): void {
    const still = this.context.isMotionReduced ? 0 : frame
    const texture = this.atlas.get(`beam ${colour} ${still}`, [1.2, 2.8], (pen) =>
      paintBeam(pen, still, colour),
    )
    this.put(texture, place, Math.min(1, strength))
  }

  private drawEnemy(state: State, enemy: Enemy, place: Point, frame: number): void {
    const index = state.enemies.indexOf(enemy)
    const hue = this.context.hues[at(ALIENS, index).hue]
    if (enemy.mood === 'gone') return this.drawBeam(place, frame, 1.2 - enemy.returnTicks / RETURN_TICKS, hue)
    const isFleeing = enemy.mood === 'flee'
    const colour = isFleeing && isFleeShown(state) ? FLEEING_COLOUR : hue
    const isOut = enemy.mood === 'stunned' && enemy.returnTicks > WAKING_TICKS
    const isTactical = enemy.kind === 'tactical'
    const look = { colour, heading: enemy.heading, frame: isOut ? 0 : frame, isFleeing, isTactical }
    const texture = this.atlas.get(`alien ${index} ${Object.values(look).join()}`, 1.7, (pen) =>
      paintAlien(pen, index, look),
    )
    if (enemy.mood !== 'stunned') return void this.put(texture, place)
    // It lies on its side, and gets up as it comes round.
    const daze = Math.min(1, enemy.returnTicks / WAKING_TICKS)
    this.put(texture, place, 1 - 0.45 * daze).rotation = 1.2 * daze
    const still = this.context.isMotionReduced ? 0 : frame
    if (isOut)
      this.put(
        this.atlas.get(`dizzy ${still}`, 1.9, (pen) => paintDizziness(pen, still)),
        place,
      )
  }

  private drawCrewman(state: State, place: Point, frame: number): void {
    const alpha = solidity(state)
    const pose = poseOf(state)
    const shirt = state.fleeTicks > 0 && isFleeShown(state) ? COLOURS.gold : this.context.hues.red
    // His legs follow the distance walked: a pace to each cell.
    const stride = state.crewman.isWalking ? Math.floor(2 * (place[0] + place[1])) % FRAME_COUNT : 0
    const look = { shirt, pose, frame: pose === state.crewman.heading ? stride : frame }
    this.put(
      this.atlas.get(`halo ${shirt}`, 2, (pen) => paintHalo(pen, shirt)),
      place,
      alpha,
    )
    this.put(
      this.atlas.get(`crewman ${Object.values(look).join()}`, 1.5, (pen) => paintCrewman(pen, look)),
      place,
      alpha,
    )
    if (alpha > 0 && alpha < 1) this.drawBeam(place, frame, 2 * Math.sin(alpha * Math.PI), BEAM_COLOUR)
  }
}

/** The centre of a walker, in cells from the deck's corner. */
function centreOf({ deck }: State, walker: Walker): Point {
  const [x, y] = layoutOf(deck).map.pointOf(walker.cell)
  const past = overshoot(walker)
  return [x + 0.5 + DX[walker.heading] * past, y + 0.5 + DY[walker.heading] * past]
}

export function placesOf(state: State): Point[] {
  return [state.crewman, ...state.enemies].map((walker) => centreOf(state, walker))
}

/** Anything more than a step is a transport, and is not drawn gliding. */
export function glide([fromX, fromY]: Point, [x, y]: Point, alpha: number): Point {
  return Math.hypot(x - fromX, y - fromY) > 0.5 ? [x, y] : [lerp(fromX, x, alpha), lerp(fromY, y, alpha)]
}
