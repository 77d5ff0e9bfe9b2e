import { darker, INK, type Picture } from '#shared/engine/picture.ts'
import { BALL_RADIUS, CAPSULE, FIELD, PLATFORM_HEIGHT, PORTAL_RADIUS } from './field.ts'
import { partsOf } from './guardians.ts'
import { placeOf, type State } from './state.ts'

/** These are drawn with a core, to tell them from plain bricks of the same colour. */
const SPECIAL_INKS = {
  hard: INK.white,
  unbreakable: darker(INK.grey),
  explosive: INK.red,
  gift: INK.yellow,
  moving: INK.cyan,
}

export const picture: Picture<State> = {
  ...FIELD,
  draw(canvas, state, seat) {
    const { width, height } = state.brickSize
    for (const brick of state.bricks) {
      canvas.box(brick, width - 2, height - 2, brick.kind === 'plain' ? INK[brick.colour] : INK.grey)
      if (brick.kind !== 'plain') canvas.box(brick, width / 2, height / 2, SPECIAL_INKS[brick.kind])
    }
    for (const portal of state.portals) {
      canvas.disc(portal, PORTAL_RADIUS, INK.violet)
      canvas.disc(portal, PORTAL_RADIUS - 5, INK.ground)
    }
    for (const part of state.guardian ? partsOf(state.guardian) : [])
      canvas.disc(part, part.radius, part.isArmour ? INK.grey : INK.pink)
    for (const capsule of state.capsules)
      canvas.disc(capsule, CAPSULE.height / 2, capsule.kind === 'narrow' ? INK.orange : INK.green)
    for (const hazard of state.hazards) canvas.disc(hazard, 9, INK.red)
    for (const laser of state.lasers) canvas.box(laser, 4, 16, INK.yellow)
    state.platforms.forEach((platform, owner) =>
      canvas.box(platform, platform.width, PLATFORM_HEIGHT, owner === seat ? INK.cyan : INK.grey),
    )
    for (const ball of state.balls) canvas.disc(placeOf(ball), BALL_RADIUS, INK.white)
  },
}
