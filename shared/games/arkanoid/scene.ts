import { PLATFORM } from './field.ts'
import type { State } from './state.ts'

type Position = [x: number, y: number]

/** MLGame's scene, and `ball_served` for PAIA's bots. */
interface Scene {
  ball: Position
  platform: Position
  bricks: Position[]
  hard_bricks: Position[]
  ball_served: boolean
}

export function scene({ ball, platform, bricks, phase }: State): Scene {
  const soft: Position[] = []
  const hard: Position[] = []
  for (const { kind, x, y } of bricks) (kind === 'hard' ? hard : soft).push([x, y])
  return {
    ball: [ball.x, ball.y],
    platform: [platform.x, PLATFORM.y],
    bricks: soft,
    hard_bricks: hard,
    ball_served: phase !== 'serving',
  }
}
