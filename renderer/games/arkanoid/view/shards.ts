import { Container, type Texture } from 'pixi.js'
import { darken, lighten } from '#renderer/stage/paint.ts'
import { fillPath } from '#renderer/stage/shapes.ts'
import { addCentred } from '#renderer/stage/textures.ts'
import { at, range } from '#shared/engine/basics.ts'
import { BRICK } from '#shared/games/arkanoid/field.ts'
import type { Brick } from '#shared/games/arkanoid/state.ts'
import { brickColour, type Hues } from '../sprites/pieces.ts'
import type { FieldCanvas } from './canvas.ts'

const SHAPES = ['M-4 -3 4 -2 1 4Z', 'M-3 -3 3 -4 4 2 -2 3Z', 'M-4 2 0 -4 4 3Z']
const PER_BRICK = 6
const POOL = 60
const LIFE_SECONDS = 0.6
const GRAVITY = 420

/** The pieces of broken bricks. They are gone before they fall far enough to be taken for the ball. */
export class Shards {
  readonly container = new Container()
  private readonly textures: Record<'normal' | 'hard', Texture[]>
  private readonly shards = range(POOL).map(() => ({
    sprite: addCentred(this.container),
    age: LIFE_SECONDS,
    flight: { x: 0, y: 0, dx: 0, dy: 0, spin: 0 },
  }))
  private next = 0

  constructor(
    private readonly canvas: FieldCanvas,
    hues: Hues,
  ) {
    const bake = (colour: string): Texture[] =>
      [lighten(colour, 0.3), colour, darken(colour, 0.25)].map((shade, index) =>
        canvas.bakeCentred(5, 5, (pen) => fillPath(pen, at(SHAPES, index), shade)),
      )
    this.textures = { normal: bake(brickColour('normal', hues)), hard: bake(brickColour('hard', hues)) }
  }

  shatter(brick: Brick, force: number): void {
    const textures = this.textures[brick.kind === 'hard' ? 'hard' : 'normal']
    for (let piece = 0; piece < PER_BRICK; piece++) {
      const shard = at(this.shards, this.next++ % POOL)
      const across = (piece + 0.5) / PER_BRICK
      shard.age = 0
      shard.sprite.texture = at(textures, piece % textures.length)
      shard.flight = {
        x: brick.x + across * BRICK.width,
        y: brick.y + BRICK.height / 2,
        dx: (across - 0.5) * force * (1 + Math.random()),
        dy: -force * Math.random(),
        spin: 20 * (Math.random() - 0.5),
      }
    }
  }

  draw(seconds: number): void {
    for (const shard of this.shards) {
      const age = (shard.age += seconds)
      const { sprite, flight } = shard
      sprite.visible = age < LIFE_SECONDS
      if (!sprite.visible) continue
      this.canvas.place(
        sprite,
        flight.x + flight.dx * age,
        flight.y + (flight.dy + (GRAVITY * age) / 2) * age,
      )
      sprite.rotation = flight.spin * age
      sprite.scale.set(1 - (age / LIFE_SECONDS) ** 2)
    }
  }
}
