import { at, clamp, maxBy, span } from '#shared/engine/basics.ts'
import type { BotFactory } from '#shared/engine/game.ts'
import { seedRandom, shuffled, type Random } from '#shared/engine/random.ts'
import { pointerAction, type Action } from '../actions.ts'
import { bricksTouching } from '../bricks.ts'
import { BALL_RADIUS, CAPSULE } from '../field.ts'
import { partTouching } from '../fight.ts'
import { along } from '../heading.ts'
import type { BrickKind } from '../level.ts'
import { headingOff, SPEED } from '../platforms.ts'
import type { Platform, State } from '../state.ts'
import {
  ballLandings,
  capsuleInReach,
  folded,
  homeOf,
  threatLandings,
  wantsToFire,
  type Landing,
} from './forecast.ts'

/** In pixels a tick. It hurries only when it must, which is easier to watch. */
const USUAL_SPEED = 12
const PROBE = { width: 2 * BALL_RADIUS, height: 2 * BALL_RADIUS }
const PROBE_STRIDE = 20
const AIMS = span(-5, 5).map((step) => step / 13)
const DODGE_TICKS = 30

const WORTH: Record<BrickKind, number> = {
  unbreakable: -2,
  hard: 1,
  plain: 2,
  moving: 2,
  gift: 5,
  explosive: 6,
}
const GUARDIAN_WORTH = 10

/** The worth of the first thing on a ball's way up. Higher is better, since the ball may then stay up there. */
function worthOfShot(state: State, x: number, platform: Platform, offset: number): number {
  const stride = along(headingOff(platform, offset), PROBE_STRIDE)
  for (let count = 1; platform.y + count * stride.y > 0; count++) {
    const place = { x: folded(x + count * stride.x), y: platform.y + count * stride.y }
    const part = partTouching(state, place, BALL_RADIUS)
    if (part) return part.isArmour ? 0 : GUARDIAN_WORTH
    const [brick] = bricksTouching(state, place, PROBE)
    if (brick) return WORTH[brick.kind] - brick.y / 200 - count / 40
  }
  return -1
}

/** Where on the platform to take a ball, as a share of its width from the middle. */
function bestAim(state: State, platform: Platform, { x }: Landing, random: Random): number {
  return maxBy(shuffled(random, AIMS), (aim) => worthOfShot(state, x, platform, aim * platform.width))
}

function clearOfThreats(state: State, platform: Platform, x: number): number {
  const room = (platform.width + CAPSULE.width) / 2 + 8
  const threat = threatLandings(state, platform).find(
    (landing) => landing.ticks < DODGE_TICKS && Math.abs(landing.x - x) < room,
  )
  return threat ? threat.x + (platform.x < threat.x ? -room : room) : x
}

/** Steers like a mouse. It aims each return at what is worth most, fetches capsules, and dodges. */
export const slicer: BotFactory<State, Action> = {
  create(seat, seed) {
    const random = seedRandom(seed)
    let plan = { landingX: -Infinity, aim: 0 }

    function goalFor(state: State, platform: Platform): Landing {
      const [ball] = ballLandings(state, seat)
      const capsule = capsuleInReach(state, seat, USUAL_SPEED, ball)
      if (capsule) return capsule
      if (!ball || ball.ticks > DODGE_TICKS)
        return { x: clearOfThreats(state, platform, ball?.x ?? homeOf(state, seat)), ticks: Infinity }
      if (Math.abs(ball.x - plan.landingX) > BALL_RADIUS)
        plan = { landingX: ball.x, aim: bestAim(state, platform, ball, random) }
      return { x: ball.x - plan.aim * platform.width, ticks: ball.ticks }
    }

    return {
      act(state) {
        const platform = at(state.platforms, seat)
        const { x, ticks } = goalFor(state, platform)
        const gap = x - platform.x
        const speed = clamp(Math.abs(gap) / Math.max(1, ticks - 2), USUAL_SPEED, SPEED.pointer)
        return pointerAction(platform.x + clamp(gap, -speed, speed), wantsToFire(state))
      },
    }
  },
}
