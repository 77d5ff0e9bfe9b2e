/** Sizes in the field's pixels. The origin is at the top left, and a position is a top-left corner. */
export const FIELD = { width: 200, height: 500 } as const
export const BRICK = { width: 25, height: 10 } as const
export const BALL_SIZE = 5
export const PLATFORM = { width: 40, height: 5, y: 400, startX: 75, maxX: 160 } as const

/** From the platform's left end to a ball that waits on it. */
export const SERVE_OFFSET = 18

export const FRAMES_PER_SECOND = 30

/** In pixels a frame. Only the ball's sideways speed is ever fast. */
export const SPEED = { platform: 5, ball: 7, fastBall: 10 } as const
