/** In the order that breaks ties in the maze games. The names are also the steering actions. */
export const DIRECTIONS = ['UP', 'LEFT', 'DOWN', 'RIGHT'] as const

export type Direction = (typeof DIRECTIONS)[number]

/** The actions of every game that is steered in four directions. */
export const STEERING_ACTIONS = ['NONE', ...DIRECTIONS] as const

export type SteeringAction = (typeof STEERING_ACTIONS)[number]

/** x grows to the right, y downwards. */
export const DX: Readonly<Record<Direction, number>> = { UP: 0, LEFT: -1, DOWN: 0, RIGHT: 1 }
export const DY: Readonly<Record<Direction, number>> = { UP: -1, LEFT: 0, DOWN: 1, RIGHT: 0 }

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  UP: 'DOWN',
  LEFT: 'RIGHT',
  DOWN: 'UP',
  RIGHT: 'LEFT',
}
