import { Container, type Sprite, type Texture } from 'pixi.js'
import { at, lerp, range } from '#shared/engine/basics.ts'
import {
  ARRIVAL,
  NEST,
  placeOf,
  type Colour,
  type Piece,
  type Position,
} from '#shared/games/horsechess/board.ts'
import { paintHorse, paintShadow } from '../sprites/horse.ts'
import { placePoint } from '../sprites/layout.ts'
import type { Easel } from './easel.ts'

const HORSE_PICTURE_SIZE = 1.7
/** Home steps are thinner than squares. */
const SCALE_IN_HOME = 0.84

interface Horse {
  body: Sprite
  shadow: Sprite
  left: Texture
  right: Texture
}

export interface Leap {
  from: number
  to: number
  /** Of the arc, in squares. */
  height: number
  /** Radians, on the way. */
  spin?: number
}

const scaleAt = (place: number): number => (place > ARRIVAL ? SCALE_IN_HOME : 1)

/** A horse looks where it goes next; if that is straight up or down, it looks inward. */
function facesLeft(colour: Colour, place: number): boolean {
  const { x } = placePoint(colour, place)
  const ahead = place === NEST ? x : placePoint(colour, place + 1).x
  return ahead === x ? x > 0 : ahead < x
}

export class Herd {
  private readonly horses: Horse[][]

  constructor(
    private readonly easel: Easel,
    private readonly colours: readonly Colour[],
    private readonly horsesEach: number,
  ) {
    const { root, hues } = easel.context
    const shadows = root.addChild(new Container())
    const bodies = root.addChild(new Container({ sortableChildren: true }))
    const shadow = easel.bake(1, paintShadow)
    this.horses = colours.map((colour) =>
      range(horsesEach).map((horse) => {
        const look = { colour, hue: hues[colour], number: horse + 1 }
        return {
          body: easel.sprite(undefined, bodies),
          shadow: easel.sprite(shadow, shadows),
          left: easel.bake(HORSE_PICTURE_SIZE, (pen) => paintHorse(pen, { ...look, facesLeft: true })),
          right: easel.bake(HORSE_PICTURE_SIZE, (pen) => paintHorse(pen, look)),
        }
      }),
    )
  }

  show(position: Position): void {
    for (const seat of range(this.colours.length)) {
      for (const horse of range(this.horsesEach)) {
        const place = placeOf(position, { seat, horse })
        this.leap({ seat, horse }, { from: place, to: place, height: 0 }, 1)
      }
    }
  }

  /** Puts a horse at this `progress` through a leap. */
  leap({ seat, horse }: Piece, { from, to, height, spin = 0 }: Leap, progress: number): void {
    const { body, shadow, left, right } = at(at(this.horses, seat), horse)
    const colour = at(this.colours, seat)
    const start = placePoint(colour, from, horse, this.horsesEach)
    const end = placePoint(colour, to, horse, this.horsesEach)
    const ground = { x: lerp(start.x, end.x, progress), y: lerp(start.y, end.y, progress) }
    const arc = this.easel.context.isMotionReduced ? 0 : 4 * progress * (1 - progress)
    const isLeft = facesLeft(colour, progress < 1 ? from : to)
    const scale = lerp(scaleAt(from), scaleAt(to), progress)
    body.texture = isLeft ? left : right
    body.zIndex = progress < 1 ? Number.MAX_SAFE_INTEGER : ground.y
    body.rotation = arc > 0 ? spin * progress + (isLeft ? 0.22 : -0.22) * arc : 0
    body.scale.set(scale * (1 + 0.15 * height * arc))
    shadow.scale.set(scale * (1 - 0.25 * arc))
    this.easel.put(body, { x: ground.x, y: ground.y - height * arc })
    this.easel.put(shadow, ground)
  }
}
