import type { Texture } from 'pixi.js'
import { fillRounded, withAlpha } from '#renderer/stage/paint.ts'
import { SpritePool } from '#renderer/stage/sprite-pool.ts'
import { clamp } from '#shared/engine/basics.ts'
import { BRICK, FIELD } from '#shared/games/arkanoid/field.ts'
import type { Brick } from '#shared/games/arkanoid/state.ts'
import { paintBrick, type Hues } from '../sprites/pieces.ts'
import type { FieldCanvas } from './canvas.ts'

const ENTRANCE_SECONDS = 0.7
const FADE_SECONDS = 0.25
const DROP = 14

const isInSight = ({ x, y }: Brick): boolean =>
  x > -BRICK.width && x < FIELD.width && y > -BRICK.height && y < FIELD.height

export class BrickLayer {
  private readonly pool = new SpritePool()
  readonly container = this.pool.container
  private readonly textures: Record<Brick['kind'], Texture>
  private shown: readonly Brick[] = []
  private age = ENTRANCE_SECONDS

  constructor(
    private readonly canvas: FieldCanvas,
    hues: Hues,
  ) {
    const box = { x: 0, y: 0, ...BRICK }
    const bake = (kind: Brick['kind']): Texture =>
      canvas.bake(box, (pen) => {
        fillRounded(pen, box, 1.5, withAlpha('#000000', 0.6))
        paintBrick(pen, { x: 0, y: 0, kind }, hues)
      })
    this.textures = { normal: bake('normal'), hard: bake('hard'), cracked: bake('cracked') }
  }

  /** The bricks drop into place, from the top row down. */
  enter(): void {
    this.age = 0
  }

  draw(bricks: readonly Brick[], seconds: number): void {
    // The rules replace the list whenever a brick is hit.
    if (bricks === this.shown && this.age === ENTRANCE_SECONDS) return
    this.shown = bricks
    this.age = Math.min(ENTRANCE_SECONDS, this.age + seconds)
    this.pool.redraw(() => bricks.filter(isInSight).forEach((brick) => this.lay(brick)))
  }

  private lay({ x, y, kind }: Brick): void {
    const delay = clamp(y / FIELD.height, 0, 1) * (ENTRANCE_SECONDS - FADE_SECONDS)
    const arrival = clamp((this.age - delay) / FADE_SECONDS, 0, 1)
    const texture = this.textures[kind]
    const left = Math.round(this.canvas.x(x))
    const top = Math.round(this.canvas.y(y - DROP * (1 - arrival) ** 2))
    this.pool.centre(texture, { x: left + texture.width / 2, y: top + texture.height / 2 }, 1, arrival)
  }
}
