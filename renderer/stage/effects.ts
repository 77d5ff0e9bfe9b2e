import { Container, Sprite, Texture } from 'pixi.js'
import { clamp } from '#shared/engine/basics.ts'
import { fillCircle, FULL_TURN, paintOutlinedText, type Pen } from './paint.ts'
import type { Textures } from './textures.ts'
import type { Effects } from './view.ts'

const MAX_PARTICLES = 300
const SPARK_PIXELS = 24
const RING_PIXELS = 192
const SHAKE_SECONDS = 0.3

interface Particle {
  sprite: Sprite
  age: number
  seconds: number
  /** Places the sprite for its progress through its life, from 0 to 1. */
  place(sprite: Sprite, progress: number): void
}

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3

/** Sparks, rings, rising text and shaking, from one pool of sprites. */
export class EffectsLayer implements Effects {
  readonly container = new Container()
  private live: Particle[] = []
  private readonly spare: Sprite[] = []
  private readonly shapes = new Map<string, Texture>()
  private readonly words = new Set<Texture>()
  private shaking = { pixels: 0, secondsLeft: 0 }

  constructor(
    private readonly textures: Textures,
    private readonly field: {
      width: number
      smallestText: number
      root: Container
      isMotionReduced: boolean
    },
  ) {}

  burst(
    x: number,
    y: number,
    { colour, count, reach, size, fall = 0 }: Parameters<Effects['burst']>[2],
  ): void {
    if (this.field.isMotionReduced) return
    const middle = SPARK_PIXELS / 2
    const texture = this.shape(`spark ${colour}`, SPARK_PIXELS, (pen) =>
      fillCircle(pen, middle, middle, middle - 1, colour),
    )
    for (let spark = 0; spark < count; spark++) {
      const angle = Math.random() * FULL_TURN
      const distance = reach * (0.35 + 0.65 * Math.random())
      this.add(texture, 0.35 + 0.35 * Math.random(), (sprite, progress) => {
        const out = distance * easeOut(progress)
        sprite.position.set(x + Math.cos(angle) * out, y + Math.sin(angle) * out + fall * progress ** 2)
        sprite.scale.set((size / SPARK_PIXELS) * (1 - 0.7 * progress))
        sprite.alpha = 1 - progress ** 2
      })
    }
  }

  ring(x: number, y: number, { colour, radius }: Parameters<Effects['ring']>[2]): void {
    const texture = this.shape(`ring ${colour}`, RING_PIXELS, (pen) => {
      pen.strokeStyle = colour
      pen.lineWidth = RING_PIXELS / 24
      pen.arc(RING_PIXELS / 2, RING_PIXELS / 2, RING_PIXELS / 2 - pen.lineWidth, 0, FULL_TURN)
      pen.stroke()
    })
    this.add(texture, 0.45, (sprite, progress) => {
      sprite.position.set(x, y)
      sprite.scale.set(((2 * radius) / RING_PIXELS) * (this.field.isMotionReduced ? 0.7 : easeOut(progress)))
      sprite.alpha = 1 - progress
    })
  }

  popup(x: number, y: number, { text, colour, size: wanted }: Parameters<Effects['popup']>[2]): void {
    const size = Math.max(wanted, this.field.smallestText)
    const width = size * (text.length + 1)
    let inkWidth = width
    const texture = this.textures.bake(width, size * 2, (pen) => {
      pen.translate(width / 2, size)
      paintOutlinedText(pen, text, colour, size)
      inkWidth = pen.measureText(text).width + size / 2
    })
    this.words.add(texture)
    const insideX = clamp(x, inkWidth / 2, this.field.width - inkWidth / 2)
    const rise = this.field.isMotionReduced ? 0 : size * 1.2
    this.add(texture, 1, (sprite, progress) => {
      sprite.position.set(insideX, Math.max(size, y - rise * easeOut(progress)))
      sprite.scale.set(1)
      sprite.alpha = Math.min(1, 3 * (1 - progress))
    })
  }

  shake(pixels: number): void {
    if (!this.field.isMotionReduced) this.shaking = { pixels, secondsLeft: SHAKE_SECONDS }
  }

  update(seconds: number): void {
    this.live = this.live.filter((particle) => {
      particle.age += seconds
      const isAlive = particle.age < particle.seconds
      if (isAlive) particle.place(particle.sprite, particle.age / particle.seconds)
      else this.retire(particle.sprite)
      return isAlive
    })
    this.shaking.secondsLeft = Math.max(0, this.shaking.secondsLeft - seconds)
    const strength = (this.shaking.pixels * this.shaking.secondsLeft) / SHAKE_SECONDS
    const phase = this.shaking.secondsLeft * 90
    this.field.root.position.set(
      Math.round(Math.sin(phase) * strength),
      Math.round(Math.cos(phase * 1.3) * strength),
    )
  }

  private shape(name: string, pixels: number, paint: (pen: Pen) => void): Texture {
    const texture = this.shapes.get(name) ?? this.textures.bake(pixels, pixels, paint)
    this.shapes.set(name, texture)
    return texture
  }

  private add(texture: Texture, seconds: number, place: Particle['place']): void {
    const oldest = this.live.length >= MAX_PARTICLES ? this.live.shift() : undefined
    if (oldest) this.retire(oldest.sprite)
    const sprite = this.spare.pop() ?? this.container.addChild(new Sprite({ anchor: 0.5 }))
    sprite.texture = texture
    sprite.visible = true
    this.live.push({ sprite, age: 0, seconds, place })
  }

  private retire(sprite: Sprite): void {
    const { texture } = sprite
    sprite.visible = false
    sprite.texture = Texture.EMPTY
    this.spare.push(sprite)
    if (this.words.delete(texture)) this.textures.release(texture)
  }
}
