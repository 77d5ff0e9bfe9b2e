import type { Sprite, Texture } from 'pixi.js'
import { at, clamp, lerp, type Point } from '#shared/engine/basics.ts'
import { isMouthOpen } from '#shared/games/pacman/pac-man.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { OPEN_MOUTH_DEGREES } from '../../sprites/pac-man.ts'
import { Brush } from '../brush.ts'

/** The stage reaches this far to each side of the origin. Whoever walks off it fades away. */
export const WINGS = 80

/** Where the centre of a figure on the floor is. */
export const FLOOR = 24

/** Puts an interlude's figures where they are at a moment. */
export type Script = (cast: Cast, seconds: number) => void

/** A value that passes through `[seconds, value]` marks, in order, and rests before and after them. */
export function along(seconds: number, ...marks: (readonly [number, number])[]): number {
  const next = marks.findIndex(([time]) => time > seconds)
  if (next <= 0) return at(marks, next === 0 ? 0 : marks.length - 1)[1]
  const [[fromTime, from], [toTime, to]] = [at(marks, next - 1), at(marks, next)]
  return lerp(from, to, (seconds - fromTime) / (toTime - fromTime))
}

/** The height of a jump at this `progress`. */
export function hop(progress: number, height: number): number {
  const inAir = clamp(progress, 0, 1)
  return 4 * height * inAir * (1 - inAir)
}

export class Cast extends Brush {
  override stamp(texture: Texture, place: Point): Sprite {
    const sprite = super.stamp(texture, place)
    sprite.alpha = clamp((WINGS - Math.abs(place.x)) / 12, 0, 1)
    return sprite
  }

  /** As in the maze, his mouth follows the way that he has come. */
  pacMan(place: Point, direction: Direction, isOpen = isMouthOpen(Math.abs(place.x))): Sprite {
    return this.stamp(this.sprites.pacMan(direction, isOpen ? OPEN_MOUTH_DEGREES : 0), place)
  }
}
