import { range } from '#shared/engine/basics.ts'
import { BALL_SIZE, PLATFORM, SERVE_OFFSET, SPEED } from '../field.ts'
import { moveBall } from '../physics.ts'
import type { Contact, Court, Platform } from '../state.ts'

/** The ball's way from one moment until the frame before it comes down to the platform's height. */
export interface Flight {
  /** At the end of it. */
  court: Court
  frames: number
  /** How many hits it took off the level: smashing a hard brick counts as two. */
  damage: number
}

/** Every place where the platform can stand. */
export const PLATFORM_PLACES = range(PLATFORM.maxX / SPEED.platform + 1).map(
  (index) => index * SPEED.platform,
)

function isAboutToLand({ ball }: Court): boolean {
  return ball.dy > 0 && ball.y + ball.dy + BALL_SIZE >= PLATFORM.y
}

/** Plays the physics ahead on a copy. The physics replaces the list of bricks, so copies can share it. */
export function forecast(from: Court, platform: Platform): Flight {
  const court = { difficulty: from.difficulty, ball: { ...from.ball }, platform, bricks: from.bricks }
  const flight = { court, frames: 0, damage: 0 }
  const count = (contact: Contact): void => {
    if (contact.type === 'brick') flight.damage += contact.brick.kind === 'hard' && contact.isBroken ? 2 : 1
  }
  do {
    moveBall(court, count)
    flight.frames++
  } while (court.bricks.length > 0 && !isAboutToLand(court) && court.ball.y < PLATFORM.y)
  return flight
}

/** The flight that is under way. */
export function currentFlight(court: Court): Flight {
  return isAboutToLand(court) ? { court, frames: 0, damage: 0 } : forecast(court, court.platform)
}

/** The ways to meet the ball at the end of a flight: standing still, or moving either way, each well centred. */
export function catchesAfter({ court, frames }: Flight): Platform[] {
  const { ball, platform } = court
  const landingX = ball.x + ball.dx
  const offCentre = (x: number): number => Math.abs(x + SERVE_OFFSET - landingX)
  const underBall = PLATFORM_PLACES.filter(
    (x) => landingX + BALL_SIZE >= x - SPEED.ball && landingX <= x + PLATFORM.width + SPEED.ball,
  ).sort((first, second) => offCentre(first) - offCentre(second))
  return [0, -SPEED.platform, SPEED.platform].flatMap((dx) => {
    const x = underBall.find((place) => {
      const runUp = place - dx
      return runUp >= 0 && runUp <= PLATFORM.maxX && Math.abs(runUp - platform.x) <= frames * SPEED.platform
    })
    return x === undefined ? [] : [{ x, dx }]
  })
}
