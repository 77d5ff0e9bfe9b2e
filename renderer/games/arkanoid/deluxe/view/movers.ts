import { lighten } from '#renderer/stage/paint.ts'
import { at, lerp, type Point } from '#shared/engine/basics.ts'
import { FULL_HEAT } from '#shared/games/arkanoid/deluxe/balls.ts'
import { CAPSULE_SPEED } from '#shared/games/arkanoid/deluxe/capsules.ts'
import { BALL_RADIUS, FINE, isWithin, TICKS_PER_SECOND } from '#shared/games/arkanoid/deluxe/field.ts'
import { HAZARD_SPEED } from '#shared/games/arkanoid/deluxe/fight.ts'
import { along } from '#shared/games/arkanoid/deluxe/heading.ts'
import { LASER_SPEED } from '#shared/games/arkanoid/deluxe/lasers.ts'
import type { Ball, State } from '#shared/games/arkanoid/deluxe/state.ts'
import { CAPSULE_SIDE, paintCapsule } from '../sprites/capsules.ts'
import { paintHazard } from '../sprites/guardians.ts'
import { BALL_GLOW, paintBall, paintLaser, paintPlatform, SEAT_HUES } from '../sprites/pieces.ts'
import type { Brush } from './brush.ts'

const TRAIL = { longest: 12, inAll: 72 }
/** A ball that has moved further in one tick has jumped. */
const LONGEST_GLIDE = 50
const RECOIL = { seconds: 0.16, depth: 4 }
const AIM_DASHES = 5
/** A power's sign blinks for this long before it ends. */
const FADING_TICKS = 1.5 * TICKS_PER_SECOND

function isShown(ticksLeft: number): boolean {
  return ticksLeft > FADING_TICKS || ticksLeft % 30 > 10
}

/** All that a player has to watch: platforms, what falls, and the balls above everything. */
export class Movers {
  /** By ball, where it was on its last ticks, newest first. */
  private trails = new Map<number, Point[]>()
  private readonly recoils: number[] = []

  constructor(private readonly brush: Brush) {}

  show(state: State): void {
    this.trails.clear()
    this.tick(state)
  }

  tick({ balls }: State): void {
    const length = Math.min(TRAIL.longest, Math.floor(TRAIL.inAll / balls.length))
    const trailOf = ({ id, x, y, hold }: Ball): Point[] => {
      const place = { x: x / FINE, y: y / FINE }
      const trail = this.trails.get(id) ?? []
      const isJoined = trail[0] && isWithin(trail[0], place, LONGEST_GLIDE)
      return [place, ...(isJoined ? trail.slice(0, hold ? 1 : length) : [])]
    }
    this.trails = new Map(balls.map((ball) => [ball.id, trailOf(ball)]))
  }

  recoil(seat: number): void {
    this.recoils[seat] = RECOIL.seconds
  }

  draw(state: State, alpha: number, seconds: number): void {
    this.drawPlatforms(state, alpha, seconds)
    this.drawFalling(state, 1 - alpha)
    const colour = this.ballColour(state)
    const texture = this.brush.atlas.get(`ball ${colour}`, 2 * BALL_GLOW, (pen) => paintBall(pen, colour))
    const places = state.balls.map((ball) => this.drawTrail(ball, alpha, colour))
    for (const place of places) this.brush.put(texture, place)
  }

  private ballColour({ powers, heat }: State): string {
    const { hues } = this.brush
    if (isShown(powers.pierce)) return hues.orange
    if (powers.slow > 0) return hues.cyan
    return heat >= FULL_HEAT ? hues.yellow : hues.blue
  }

  /** Behind a flying ball, or ahead of a held one. Returns where the ball is. */
  private drawTrail(ball: Ball, alpha: number, colour: string): Point {
    const trail = this.trails.get(ball.id) ?? [{ x: ball.x / FINE, y: ball.y / FINE }]
    const [now, before = now] = [at(trail, 0), trail[1]]
    const place = { x: lerp(before.x, now.x, alpha), y: lerp(before.y, now.y, alpha) }
    if (ball.hold) this.drawAim(place, ball.heading)
    else {
      for (let index = 1; index < trail.length; index++) {
        const strength = 1 - (index - 0.5) / trail.length
        const from = index === 1 ? place : at(trail, index - 1)
        this.brush.line(from, at(trail, index), colour, 2 * BALL_RADIUS * strength, 0.75 * strength)
      }
    }
    return place
  }

  private drawAim(from: Point, heading: number): void {
    const ahead = (distance: number): Point => {
      const { x, y } = along(heading, distance * FINE)
      return { x: from.x + x / FINE, y: from.y + y / FINE }
    }
    for (let dash = 1; dash <= AIM_DASHES; dash++)
      this.brush.line(ahead(16 * dash), ahead(16 * dash + 8), '#ffffff', 2.5, 0.9 - dash / (AIM_DASHES + 2))
  }

  private drawPlatforms({ platforms, powers }: State, alpha: number, seconds: number): void {
    const { brush } = this
    platforms.forEach(({ x, y, dx, width }, seat) => {
      const own = brush.hues[at(SEAT_HUES, seat)]
      const look = {
        width,
        colour: powers.narrow > 0 && platforms.length === 1 ? lighten(brush.hues.red, 0.1) : own,
        lamps: seat + 1,
        hasCannons: isShown(powers.laser),
        isSticky: isShown(powers.catch),
      }
      const texture = brush.worldAtlas.get(
        `platform ${Object.values(look).join()}`,
        [width + 36, 52],
        (pen) => paintPlatform(pen, look, brush.hues),
      )
      const recoil = (this.recoils[seat] = Math.max(0, (this.recoils[seat] ?? 0) - seconds))
      const dip = RECOIL.depth * Math.sin((Math.PI * recoil) / RECOIL.seconds)
      brush.put(texture, { x: x - dx * (1 - alpha), y: y + dip })
    })
  }

  /** `lag` is how much of the last tick is still to be shown. */
  private drawFalling({ lasers, hazards, capsules }: State, lag: number): void {
    const { brush } = this
    const { atlas, hues } = brush
    for (const { x, y } of lasers)
      brush.put(
        atlas.get('laser', [22, 44], (pen) => paintLaser(pen, hues)),
        { x, y: y + LASER_SPEED * lag },
      )
    for (const { x, y, dx } of hazards) {
      const place = { x: x - dx * lag, y: y - HAZARD_SPEED * lag }
      brush.put(atlas.get('hazard', 52, paintHazard), place, 1, 1, Math.atan2(-dx, HAZARD_SPEED))
    }
    for (const { x, y, kind } of capsules) {
      const texture = atlas.get(kind, CAPSULE_SIDE, (pen) => paintCapsule(pen, kind, hues))
      brush.put(texture, { x, y: y - CAPSULE_SPEED * lag })
    }
  }
}
