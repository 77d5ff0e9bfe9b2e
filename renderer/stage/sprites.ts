import { Sprite, type Container, type Texture } from 'pixi.js'
import type { Point, Size } from '#shared/engine/basics.ts'
import { placed, type Pen } from './paint.ts'
import type { ViewContext } from './view.ts'

export type Baker = Pick<ViewContext, 'bake' | 'release'>

/** A texture of a size in pixels, painted round its middle with the pen at a scale. */
export function bakeCentred(
  baker: Baker,
  { width, height }: Size,
  scale: number,
  paint: (pen: Pen) => void,
): Texture {
  return baker.bake(width, height, (pen) => placed(pen, width / 2, height / 2, scale, () => paint(pen)))
}

/** As `bakeCentred`, for art that reaches so far from the origin. The origin falls on a whole pixel. */
export function bakeAround(baker: Baker, reach: Point, scale: number, paint: (pen: Pen) => void): Texture {
  const size = { width: 2 * Math.ceil(reach.x * scale), height: 2 * Math.ceil(reach.y * scale) }
  return bakeCentred(baker, size, scale, paint)
}

export function addCentred(parent: Container, texture?: Texture): Sprite {
  return parent.addChild(new Sprite({ texture, anchor: 0.5 }))
}
