// One frame of MLGame's physics, oddities included. Bots trained there depend on every line of it.
import { at, clamp } from '#shared/engine/basics.ts'
import { bounce, pathMeets, touches, type Rectangle } from './collision.ts'
import { BALL_SIZE, BRICK, FIELD, PLATFORM, SPEED } from './field.ts'
import type { Action, Ball, Brick, Contact, Court, Platform, Slice } from './state.ts'

type Report = (contact: Contact) => void

export function isFast(ball: Ball): boolean {
  return Math.abs(ball.dx) === SPEED.fastBall
}

export function isLost(ball: Ball): boolean {
  return ball.y >= PLATFORM.y + PLATFORM.height
}

export function movePlatform(platform: Platform, action: Action): void {
  const wanted = action === 'MOVE_LEFT' ? -SPEED.platform : action === 'MOVE_RIGHT' ? SPEED.platform : 0
  const x = clamp(platform.x + wanted, 0, PLATFORM.maxX)
  platform.dx = x - platform.x
  platform.x = x
}

export function launch(ball: Ball, side: number): void {
  ball.dx = side * SPEED.ball
  ball.dy = -SPEED.ball
}

export function moveBall(court: Court, report: Report): void {
  const { ball } = court
  const { x: fromX, y: fromY } = ball
  ball.x += ball.dx
  ball.y += ball.dy
  if (touchesAnyBrick(court)) hitBricks(court, report)
  if (meetsPlatform(court, fromX, fromY)) hitPlatform(court, report)
  hitWalls(court, report)
}

function touchesBrick(ball: Ball, { x, y }: Brick): boolean {
  return (
    ball.y <= y + BRICK.height &&
    ball.y + BALL_SIZE >= y &&
    ball.x <= x + BRICK.width &&
    ball.x + BALL_SIZE >= x
  )
}

function touchesAnyBrick({ ball, bricks }: Court): boolean {
  for (const brick of bricks) if (touchesBrick(ball, brick)) return true
  return false
}

function boxAround(first: Brick, second: Brick): Rectangle {
  return {
    left: Math.min(first.x, second.x),
    top: Math.min(first.y, second.y),
    right: Math.max(first.x, second.x) + BRICK.width,
    bottom: Math.max(first.y, second.y) + BRICK.height,
  }
}

function hitBricks(court: Court, report: Report): void {
  const { ball, bricks } = court
  const touched = bricks.filter((brick) => touchesBrick(ball, brick))
  court.bricks = bricks.filter((brick) => !touchesBrick(ball, brick))

  const first = at(touched, 0)
  const second = touched[1] ?? first
  const isPairInLine = touched.length === 2 && (first.x === second.x || first.y === second.y)
  bounce(ball, boxAround(first, isPairInLine ? second : first), 0)

  for (const brick of touched) {
    const cracks = brick.kind === 'hard' && !isFast(ball)
    if (cracks) court.bricks.push({ x: brick.x, y: brick.y, kind: 'cracked' })
    report({ type: 'brick', brick, isBroken: !cracks })
  }
}

function platformBox({ x }: Platform): Rectangle {
  return { left: x, top: PLATFORM.y, right: x + PLATFORM.width, bottom: PLATFORM.y + PLATFORM.height }
}

function meetsPlatform({ ball, platform }: Court, fromX: number, fromY: number): boolean {
  const bottom = ball.y + BALL_SIZE
  if (bottom < PLATFORM.y) return false
  const box = platformBox(platform)
  if (touches(ball, box)) return true
  // The ball moves more than its own size in a frame, so it can pass through a corner.
  const cornerMeets = (offset: number): boolean =>
    pathMeets(fromX + offset, fromY + BALL_SIZE, ball.x + offset, bottom, box)
  return bottom > PLATFORM.y && (cornerMeets(0) || cornerMeets(BALL_SIZE))
}

function hitPlatform(court: Court, report: Report): void {
  const { ball, platform } = court
  const heading = Math.sign(ball.dx)
  bounce(ball, platformBox(platform), platform.dx)
  let slice: Slice = 'none'
  if (court.difficulty === 'NORMAL' && ball.dy < 0) {
    if (platform.dx !== 0) slice = Math.sign(platform.dx) === heading ? 'fast' : 'back'
    ball.dx = heading * { none: SPEED.ball, fast: SPEED.fastBall, back: -SPEED.ball }[slice]
  }
  report({ type: 'platform', slice })
}

function hitWalls(court: Court, report: Report): void {
  const { ball } = court
  const maxX = FIELD.width - BALL_SIZE
  if (ball.x <= 0 || ball.x >= maxX) {
    ball.x = clamp(ball.x, 0, maxX)
    ball.dx = -ball.dx
    report({ type: 'wall', side: ball.x === 0 ? 'left' : 'right' })
  }
  if (ball.y <= 0) {
    ball.y = 0
    ball.dy = -ball.dy
    report({ type: 'wall', side: 'top' })
  }
}
