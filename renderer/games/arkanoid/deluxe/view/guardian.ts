import { placed, type Pen } from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, lerp, type Point } from '#shared/engine/basics.ts'
import { FIELD, isWithin } from '#shared/games/arkanoid/deluxe/field.ts'
import { HURT_TICKS, isAngry, WARNING_TICKS } from '#shared/games/arkanoid/deluxe/fight.ts'
import { partsOf, SPECIES, SPIDER_ANCHOR, type Part } from '#shared/games/arkanoid/deluxe/guardians.ts'
import type { Guardian, State } from '#shared/games/arkanoid/deluxe/state.ts'
import { GUARDIAN_LOOKS, PART_RADIUS, PART_SIDE, POSE_COUNT } from '../sprites/guardians.ts'
import type { Brush } from './brush.ts'

/** A beaten guardian shudders for so long before it bursts. */
export const DYING_SECONDS = 1.5
const BAR = { y: 16, width: 360 }
/** A part that has moved further in one tick has jumped. */
const LONGEST_GLIDE = 30

export class GuardianLayer {
  private before: Part[] = []
  private parts: Part[] = []
  /** Its head at full size, at which it is baked. */
  private headRadius = 0
  private secondsDying = 0

  constructor(
    private readonly brush: Brush,
    private readonly isMotionReduced: boolean,
  ) {}

  show({ guardian }: State): void {
    this.before = this.parts = guardian ? partsOf(guardian) : []
    this.headRadius = guardian ? at(partsOf({ ...guardian, clock: 0 }), 0).radius : 0
    this.secondsDying = guardian?.health === 0 ? DYING_SECONDS : 0
  }

  tick({ guardian }: State): void {
    this.before = this.parts
    this.parts = guardian ? partsOf(guardian) : []
  }

  draw({ guardian, phase }: State, alpha: number, seconds: number): void {
    if (guardian?.health === 0) this.secondsDying += seconds
    if (!guardian || this.secondsDying >= DYING_SECONDS) return
    const { brush } = this
    const shudder = this.isMotionReduced ? 0 : 4 * this.secondsDying * Math.sin(60 * this.secondsDying)
    const parts = this.parts.map((part, index) => {
      const from = this.before[index] ?? part
      const glide = isWithin(from, part, LONGEST_GLIDE) ? alpha : 1
      return { ...part, x: lerp(from.x, part.x, glide) + shudder, y: lerp(from.y, part.y, glide) }
    })
    const head = at(parts, 0)
    if (guardian.kind === 'spider') brush.line(SPIDER_ANCHOR, head, '#c8b8ff', 2, 0.7)
    if (phase === 'playing' && guardian.ticksToAttack <= WARNING_TICKS)
      brush.glow(head, brush.hues.red, 2.4 * head.radius, 1 - (0.7 * guardian.ticksToAttack) / WARNING_TICKS)
    for (const limb of parts.slice(1).reverse()) this.drawLimb(guardian, limb, head)
    this.drawHead(guardian, head)
    if (guardian.hurtTicks > 0)
      brush.glow(head, '#ffffff', 1.6 * head.radius, guardian.hurtTicks / HURT_TICKS)
    this.drawHealth(guardian)
  }

  private drawLimb({ kind }: Guardian, limb: Part, head: Point): void {
    const { brush } = this
    if (kind === 'crab') brush.line(head, limb, '#d8402c', 13)
    const paint = (pen: Pen): void => placed(pen, 0, 0, 0.5, () => GUARDIAN_LOOKS[kind].paintLimb?.(pen))
    const outward = Math.atan2(limb.x - head.x, head.y - limb.y)
    brush.put(brush.worldAtlas.get('limb', 80, paint), limb, (2 * limb.radius) / PART_RADIUS, 1, outward)
  }

  private drawHead(guardian: Guardian, head: Part): void {
    const pose = this.isMotionReduced ? 0 : Math.floor(guardian.clock / 10) % POSE_COUNT
    const mood = { isAngry: isAngry(guardian), sway: Math.abs((4 * pose) / POSE_COUNT - 2) - 1 }
    const size = this.headRadius / PART_RADIUS
    const texture = this.brush.worldAtlas.get(`head ${mood.isAngry} ${mood.sway}`, PART_SIDE * size, (pen) =>
      placed(pen, 0, 0, size, () => GUARDIAN_LOOKS[guardian.kind].paintHead(pen, mood)),
    )
    this.brush.put(texture, head, head.radius / this.headRadius)
  }

  private drawHealth(guardian: Guardian): void {
    const left = (FIELD.width - BAR.width) / 2
    // On whole pixels, since the two renderers round a half differently.
    const { scale } = this.brush
    const pointAt = (along: number): Point => ({ x: Math.round((left + along) * scale) / scale, y: BAR.y })
    const bar = (from: number, to: number, colour: string, thickness: number): void =>
      this.brush.line(pointAt(from), pointAt(to), colour, thickness)
    const colour = isAngry(guardian) ? COLOURS.danger : COLOURS.gold
    bar(-3, BAR.width + 3, COLOURS.muted, 14)
    bar(-2, BAR.width + 2, COLOURS.field, 12)
    bar(0, (BAR.width * guardian.health) / SPECIES[guardian.kind].health, colour, 8)
  }
}
