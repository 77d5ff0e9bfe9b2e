import type { Point } from '#shared/engine/basics.ts'
import { ballSpeed } from './balls.ts'
import { FIELD, FINE } from './field.ts'
import { HAZARD_SPEED } from './fight.ts'
import { partsOf } from './guardians.ts'
import { along } from './heading.ts'
import type { BrickKind, GuardianKind } from './level.ts'
import type { Ball, Capsule, State } from './state.ts'

/** In pixels, and pixels a tick. */
export interface Motion extends Point {
  dx: number
  dy: number
}

export interface Scene {
  field: [width: number, height: number]
  seat: number
  level: number
  lives: number
  score: number
  balls: (Motion & { held_by: number | null })[]
  platforms: (Point & { width: number })[]
  brick_size: [width: number, height: number]
  bricks: (Point & { kind: BrickKind; hits: number })[]
  bricks_left: number
  portals: Point[]
  capsules: Capsule[]
  powers: State['powers']
  guardian: {
    kind: GuardianKind
    health: number
    parts: (Point & { radius: number; armour: boolean })[]
  } | null
  hazards: Motion[]
}

export function motionOf(state: State, ball: Ball): Motion {
  const { x: dx, y: dy } = along(ball.heading, ball.hold ? 0 : ballSpeed(state))
  return { x: ball.x / FINE, y: ball.y / FINE, dx: dx / FINE, dy: dy / FINE }
}

export function scene(state: State, seat: number): Scene {
  const { level, lives, score, guardian, brickSize } = state
  return {
    field: [FIELD.width, FIELD.height],
    seat,
    level,
    lives,
    score,
    balls: state.balls.map((ball) => ({ ...motionOf(state, ball), held_by: ball.hold?.seat ?? null })),
    platforms: state.platforms.map(({ x, y, width }) => ({ x, y, width })),
    brick_size: [brickSize.width, brickSize.height],
    bricks: state.bricks.map(({ x, y, kind, hits }) => ({ x, y, kind, hits })),
    bricks_left: state.bricksLeft,
    portals: state.portals.map((portal) => ({ ...portal })),
    capsules: state.capsules.map((capsule) => ({ ...capsule })),
    powers: { ...state.powers },
    guardian: guardian && {
      kind: guardian.kind,
      health: guardian.health,
      parts: partsOf(guardian).map(({ isArmour, ...part }) => ({ ...part, armour: isArmour })),
    },
    hazards: state.hazards.map((hazard) => ({ ...hazard, dy: HAZARD_SPEED })),
  }
}
