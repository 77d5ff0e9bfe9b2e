import { PLATFORM } from './field.ts'
import type { Brick, State } from './state.ts'

type Position = [x: number, y: number]

/** MLGame's scene, and `ball_served` for PAIA's bots. */
interface Scene {
  ball: Position
  platform: Position
  bricks: Position[]
  hard_bricks: Position[]
  ball_served: boolean
}

const positionOf = ({ x, y }: Brick): Position => [x, y]

export function scene({ ball, platform, bricks, phase }: State): Scene {
  return {
    ball: [ball.x, ball.y],
    platform: [platform.x, PLATFORM.y],
    bricks: bricks.filter((brick) => brick.kind !== 'hard').map(positionOf),
    hard_bricks: bricks.filter((brick) => brick.kind === 'hard').map(positionOf),
    ball_served: phase !== 'serving',
  }
}
