import { placed, type Painter } from '#renderer/stage/paint.ts'
import { BRICK, FIELD, PLATFORM } from '#shared/games/arkanoid/field.ts'
import type { Level } from '#shared/games/arkanoid/level.ts'
import { bricksOf } from '#shared/games/arkanoid/state.ts'
import { paintBrick } from './pieces.ts'
import { paintSky } from './scenery.ts'

const MARGIN = 14

/** A level's bricks under its sky: the field's whole width, and the rows that hold them. */
export function levelPainter(level: Level, sky: string): Painter {
  // Of bricks in the very same place, only the last shows.
  const bricks = [
    ...new Map(bricksOf(level).map((brick) => [`${brick.x} ${brick.y}`, brick])).values(),
  ].filter(({ x, y }) => x > -BRICK.width && x < FIELD.width && y > -BRICK.height && y < PLATFORM.y)
  const top = Math.min(PLATFORM.y, ...bricks.map(({ y }) => y))
  const bottom = Math.max(top, ...bricks.map(({ y }) => y)) + BRICK.height
  return (pen, { width, height, hues }) => {
    const scale = Math.min(width / (FIELD.width + 2 * MARGIN), height / (bottom - top + 2 * MARGIN))
    placed(pen, 0, 0, scale, () => {
      const room = { x: 0, y: 0, width: width / scale, height: height / scale }
      paintSky(pen, room, sky)
      pen.translate((room.width - FIELD.width) / 2, (room.height - top - bottom) / 2)
      for (const brick of bricks) paintBrick(pen, brick, hues)
    })
  }
}
