// A person at Arkanoid Deluxe. It sees the scene late, misjudges where a ball will land, and steers by keys or mouse.
// It knows where its own platform is, as a hand does.
import { clamp, minBy } from '#shared/engine/basics.ts'
import { seedRandom } from '#shared/engine/random.ts'
import { keysAction, pointerAction, type Action } from '#shared/games/arkanoid/deluxe/actions.ts'
import { folded } from '#shared/games/arkanoid/deluxe/bots/forecast.ts'
import { CAPSULE_SPEED } from '#shared/games/arkanoid/deluxe/capsules.ts'
import { FIELD, PLATFORM_HEIGHT, TICKS_PER_SECOND } from '#shared/games/arkanoid/deluxe/field.ts'
import type { Scene } from '#shared/games/arkanoid/deluxe/scene.ts'
import { driftingError, isJudging, LateEyes, type Person } from './people.ts'

/** It lets go of the key this near to where it wants to be. */
const NEAR_ENOUGH = 8
/** It goes for a capsule if, at this many pixels a tick, it thinks that it can be back for the ball. */
const RECKONED_SPEED = 8
const TICKS_BEFORE_SERVE = 60
/** How far from the platform's middle it takes a ball to send it towards the bricks, as a share of the width. */
const LEAN = 0.15

type Platform = Scene['platforms'][number]

interface Landing {
  x: number
  ticks: number
}

export function arkanoidStandIn(
  person: Person,
  seed: number,
): (look: () => Scene, platform: Platform) => Action {
  const random = seedRandom(seed)
  const eyes = new LateEyes<Scene | undefined>(person, TICKS_PER_SECOND, random)
  const nextError = driftingError(random)
  let tick = 0
  let heldSince = 0
  let isFiring = false
  let goal = FIELD.width / 2

  function ballLanding(seen: Scene, line: number): Landing | undefined {
    const falling = seen.balls.filter(
      ({ y, dy }) => dy > 0 && y + dy * eyes.lateTicks < line + PLATFORM_HEIGHT,
    )
    if (falling.length === 0) return undefined
    const { x, y, dx, dy } = minBy(falling, (ball) => (line - ball.y) / ball.dy)
    const ticks = (line - PLATFORM_HEIGHT - y) / dy
    const { travel, field } = person.landingError
    const error = nextError() * (travel * Math.abs(dx * ticks) + field * FIELD.width)
    return { x: folded(x + dx * ticks) + error, ticks: ticks - eyes.lateTicks }
  }

  function judge(seen: Scene, platform: Platform): number {
    const ball = ballLanding(seen, platform.y)
    const capsules = seen.capsules
      .filter(({ kind }) => kind !== 'narrow')
      .map(({ x, y }) => ({ x, ticks: (platform.y - y) / CAPSULE_SPEED - eyes.lateTicks }))
      .filter(({ x, ticks }) => Math.abs(x - platform.x) - platform.width / 2 < ticks * RECKONED_SPEED)
      .filter(({ x, ticks }) => !ball || ticks + Math.abs(x - ball.x) / RECKONED_SPEED < ball.ticks)
    if (capsules.length > 0) return minBy(capsules, ({ ticks }) => ticks).x
    if (!ball) return ((seen.balls[0]?.x ?? platform.x) + FIELD.width / 2) / 2
    const targets = seen.guardian?.parts ?? seen.bricks.filter(({ kind }) => kind !== 'unbreakable')
    const middle = targets.reduce((sum, { x }) => sum + x, 0) / Math.max(1, targets.length)
    return ball.x - LEAN * platform.width * clamp((middle - ball.x) / 100, -1, 1)
  }

  return (look, platform) => {
    // Only the scenes that it will judge by are made, which saves most of the benchmark's time.
    const seen = eyes.see(
      tick === 0 || isJudging(tick + eyes.lateTicks, TICKS_PER_SECOND) ? look() : undefined,
    )
    if (isJudging(tick, TICKS_PER_SECOND) && seen) {
      goal = judge(seen, platform)
      if (!seen.balls.some((ball) => ball.held_by === seen.seat)) heldSince = tick
      isFiring = tick - heldSince > TICKS_BEFORE_SERVE || seen.powers.laser > 0
    }
    tick++
    if (person.hasMouse) return pointerAction(goal, isFiring)
    return keysAction(Math.abs(goal - platform.x) < NEAR_ENOUGH ? 0 : goal - platform.x, isFiring)
  }
}
