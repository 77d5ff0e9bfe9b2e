// The stage's own effects lie above a view. These lie under the balls and capsules, and so never hide one.
import { easeOut } from '#renderer/stage/effects.ts'
import { darken, FULL_TURN, lighten, paintOutlinedText } from '#renderer/stage/paint.ts'
import { circle, fillPath, strokePath } from '#renderer/stage/shapes.ts'
import { at, clamp, lerp, range, type Point } from '#shared/engine/basics.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import type { Brush } from './brush.ts'

const MOST_PARTICLES = 220
const RING_RADIUS = 48
const GRAVITY = 620
const SHARDS = ['M-6-4 6-3 1 6Z', 'M-5-4 4-6 6 3-3 4Z', 'M-6 3 0-6 6 4Z']
const BOLT_JOINTS = 11

interface Particle {
  /** Below 0 while it waits to begin. */
  age: number
  seconds: number
  draw(progress: number): void
}

const between = (least: number, most: number): number => lerp(least, most, Math.random())

export class Particles {
  private live: Particle[] = []
  private delay = 0

  constructor(
    private readonly brush: Brush,
    private readonly isMotionReduced: boolean,
  ) {}

  /** What `add` adds begins so many seconds from now. */
  after(seconds: number, add: () => void): void {
    this.delay = seconds
    add()
    this.delay = 0
  }

  sparks(from: Point, colour: string, count: number, reach: number): void {
    if (this.isMotionReduced) return
    const texture = this.brush.atlas.get(`spark ${colour}`, [14, 4], (pen) =>
      strokePath(pen, 'M-5 0H5', lighten(colour, 0.35), 2.2),
    )
    for (let spark = 0; spark < count; spark++) {
      const [angle, distance] = [between(0, FULL_TURN), reach * between(0.45, 1)]
      this.add(between(0.3, 0.5) + reach / 250, (progress) => {
        const out = distance * easeOut(progress)
        const place = {
          x: from.x + out * Math.cos(angle),
          y: from.y + out * Math.sin(angle) + (reach / 4) * progress ** 2,
        }
        this.brush.put(texture, place, 1.2 - 0.7 * progress, 1 - progress ** 2, angle)
      })
    }
  }

  /** They are gone before they fall far enough to be taken for a capsule. */
  shards(from: Point, colour: string, count: number, force: number): void {
    if (this.isMotionReduced) return
    for (let shard = 0; shard < count; shard++) {
      const shape = shard % SHARDS.length
      const texture = this.brush.atlas.get(`shard ${colour} ${shape}`, 14, (pen) =>
        fillPath(pen, at(SHARDS, shape), at([lighten(colour, 0.4), colour, darken(colour, 0.2)], shape)),
      )
      const side = (shard + 0.5) / count - 0.5
      const [dx, dy, spin] = [side * force * between(1, 2.4), -force * Math.random(), between(-9, 9)]
      this.add(0.6, (progress) => {
        const age = 0.6 * progress
        const place = { x: from.x + 40 * side + dx * age, y: from.y + (dy + (GRAVITY * age) / 2) * age }
        this.brush.put(texture, place, 1.15 - progress ** 2, 1, spin * age)
      })
    }
  }

  ring(place: Point, colour: string, radius: number): void {
    const texture = this.brush.atlas.get(`ring ${colour}`, 2 * RING_RADIUS + 6, (pen) =>
      strokePath(pen, circle(RING_RADIUS), colour, 3.5),
    )
    this.add(0.4, (progress) => {
      const size = (radius / RING_RADIUS) * (this.isMotionReduced ? 0.7 : easeOut(progress))
      this.brush.put(texture, place, size, 1 - progress)
    })
  }

  flash(place: Point, colour: string, radius: number, seconds = 0.25): void {
    if (!this.isMotionReduced)
      this.add(seconds, (progress) => this.brush.glow(place, colour, radius, 1 - progress))
  }

  bolt(from: Point, to: Point, colour: string): void {
    const joints = range(BOLT_JOINTS + 1).map((index) => {
      const stray = index % BOLT_JOINTS === 0 ? 0 : 16
      const along = index / BOLT_JOINTS
      return {
        x: lerp(from.x, to.x, along) + between(-stray, stray),
        y: lerp(from.y, to.y, along) + between(-stray, stray),
      }
    })
    this.add(0.35, (progress) => {
      joints.slice(1).forEach((joint, index) => {
        this.brush.line(at(joints, index), joint, colour, 8, 0.4 * (1 - progress))
        this.brush.line(at(joints, index), joint, '#ffffff', 2.5, 1 - progress)
      })
    })
  }

  /** Each text is baked once and kept, so there must be few different ones. */
  words({ x, y }: Point, text: string, colour: string, size: number): void {
    const width = size * (0.8 * text.length + 1)
    const texture = this.brush.atlas.get(`words ${text} ${colour} ${size}`, [width, 2 * size], (pen) =>
      paintOutlinedText(pen, text, colour, size),
    )
    const inside = clamp(x, width / 2, FIELD.width - width / 2)
    this.add(0.5 + size / 30, (progress) => {
      const rise = this.isMotionReduced ? 0 : 1.6 * size * easeOut(progress)
      this.brush.put(texture, { x: inside, y: Math.max(size, y - rise) }, 1, Math.min(1, 3 * (1 - progress)))
    })
  }

  draw(seconds: number): void {
    this.live = this.live.filter((particle) => (particle.age += seconds) < particle.seconds)
    for (const particle of this.live) if (particle.age >= 0) particle.draw(particle.age / particle.seconds)
  }

  clear(): void {
    this.live = []
  }

  private add(seconds: number, draw: Particle['draw']): void {
    if (this.live.length >= MOST_PARTICLES && this.delay === 0) this.live.shift()
    this.live.push({ age: -this.delay, seconds, draw })
  }
}
