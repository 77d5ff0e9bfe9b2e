import type { Texture } from 'pixi.js'
import { at } from '#shared/engine/basics.ts'
import type { Corner } from './motion.ts'
import type { Scenery } from './scenery.ts'

/** The widths of a trail's layers, in cells. The dark one sets it off from a rival's land. */
export const TRAIL_WIDTHS = { dark: 1, bright: 0.74, core: 0.26 }

export function drawTrail(scenery: Scenery, seat: number, corners: readonly Corner[]): void {
  const { bright, core } = at(scenery.sprites, seat)
  drawLine(scenery, scenery.dark, corners, TRAIL_WIDTHS.dark)
  drawLine(scenery, bright, corners, TRAIL_WIDTHS.bright)
  drawLine(scenery, core, corners, TRAIL_WIDTHS.core)
}

/** One sprite for each straight stretch, on whole pixels. A stretch runs on a little to fill the corner after it. */
export function drawLine(
  { pool, grid }: Scenery,
  texture: Texture,
  corners: readonly Corner[],
  cells: number,
): void {
  const half = Math.max(1, Math.round(cells * grid.unit)) / 2
  for (let index = 1; index < corners.length; index++) {
    const from = at(corners, index - 1)
    const to = at(corners, index)
    if (to.isLeap) continue
    const span = (start: number, end: number): [number, number] => {
      const isAcross = start === end
      const tip =
        index < corners.length - 1 && !corners[index + 1]?.isLeap ? end + Math.sign(end - start) * half : end
      const low = Math.round(isAcross ? start - half : Math.min(start, tip))
      return [low, isAcross ? 2 * half : Math.round(Math.max(start, tip)) - low]
    }
    const [x, width] = span(from.x, to.x)
    const [y, height] = span(from.y, to.y)
    pool.stretch(texture, { x, y, width, height })
  }
}
