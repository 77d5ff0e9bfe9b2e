import type { Point, Size } from '#shared/engine/basics.ts'
import { INK, type Picture } from '#shared/engine/picture.ts'
import { BALL_SIZE, BRICK, FIELD, PLATFORM } from './field.ts'
import type { State } from './state.ts'

const BRICK_INKS = { normal: INK.green, hard: INK.red, cracked: INK.orange }

const centreOf = ({ x, y }: Point, { width, height }: Size): Point => ({
  x: x + width / 2,
  y: y + height / 2,
})

export const picture: Picture<State> = {
  ...FIELD,
  draw(canvas, { bricks, platform, ball }) {
    for (const brick of bricks)
      canvas.box(centreOf(brick, BRICK), BRICK.width - 2, BRICK.height - 2, BRICK_INKS[brick.kind])
    canvas.box(
      centreOf({ x: platform.x, y: PLATFORM.y }, PLATFORM),
      PLATFORM.width,
      PLATFORM.height,
      INK.cyan,
    )
    canvas.box(centreOf(ball, { width: BALL_SIZE, height: BALL_SIZE }), BALL_SIZE, BALL_SIZE, INK.white)
  },
}
