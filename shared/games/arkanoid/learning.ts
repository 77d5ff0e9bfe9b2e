import { clamp } from '#shared/engine/basics.ts'
import { sumOf, type Learning } from '#shared/engine/learning.ts'
import { BRICK, FIELD, SPEED } from './field.ts'
import { picture } from './picture.ts'
import { COMMANDS, type Event, type State } from './state.ts'

const COLUMNS = FIELD.width / BRICK.width
const ROWS = FIELD.height / BRICK.height
/** Offsets in the observation of two lists, each with a number for every column of bricks. */
const HITS = 6
const LOWEST = HITS + COLUMNS

const REWARDS: Partial<Record<Event['type'], number>> = { brick: 1, 'ball-lost': -5, 'level-cleared': 5 }

/** It runs millions of times a minute, so it makes no arrays. */
function observe({ ball, platform, bricks, phase }: State, _seat: number, into: Float32Array): void {
  into[0] = ball.x / FIELD.width
  into[1] = ball.y / FIELD.height
  into[2] = ball.dx / SPEED.fastBall
  into[3] = ball.dy / SPEED.fastBall
  into[4] = platform.x / FIELD.width
  into[5] = Number(phase !== 'serving')
  for (const { x, y, kind } of bricks) {
    const column = clamp(Math.round(x / BRICK.width), 0, COLUMNS - 1)
    into[HITS + column] = Math.min(1, (into[HITS + column] ?? 0) + (kind === 'hard' ? 2 : 1) / ROWS)
    into[LOWEST + column] = clamp((y + BRICK.height) / FIELD.height, into[LOWEST + column] ?? 0, 1)
  }
}

export const learning: Learning<State, Event> = {
  actions: COMMANDS,
  shape: [LOWEST + COLUMNS],
  observe,
  picture,
  reward: ({ events }) => sumOf(events, ({ type }) => REWARDS[type] ?? 0),
}
