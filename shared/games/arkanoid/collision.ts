import { BALL_SIZE } from './field.ts'
import type { Ball } from './state.ts'

export interface Rectangle {
  left: number
  top: number
  right: number
  bottom: number
}

/** Shared edges and corners count. */
export function touches(ball: Ball, box: Rectangle): boolean {
  return (
    ball.x <= box.right &&
    ball.x + BALL_SIZE >= box.left &&
    ball.y <= box.bottom &&
    ball.y + BALL_SIZE >= box.top
  )
}

/** Whether the straight path from one point to another meets a rectangle, edges included. */
export function pathMeets(fromX: number, fromY: number, toX: number, toY: number, box: Rectangle): boolean {
  if (Math.max(fromX, toX) < box.left || Math.min(fromX, toX) > box.right) return false
  if (Math.max(fromY, toY) < box.top || Math.min(fromY, toY) > box.bottom) return false
  const sideOf = (x: number, y: number): number => (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)
  const sides = [
    sideOf(box.left, box.top),
    sideOf(box.right, box.top),
    sideOf(box.left, box.bottom),
    sideOf(box.right, box.bottom),
  ]
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0
}

/** On one axis: the ball reaches `face` after `distance / speed` of a frame. Neither is negative. */
interface Approach {
  face: number
  distance: number
  speed: number
}

function approach(position: number, speed: number, near: number, far: number): Approach | undefined {
  const before = position - speed
  const nearFace = near - BALL_SIZE
  if (before < nearFace && speed > 0) return { face: nearFace, distance: nearFace - before, speed }
  if (before > far && speed < 0) return { face: far, distance: before - far, speed: -speed }
  return undefined
}

/** Turns the ball on the axis where it met the rectangle last, or on both, and puts it against that face. */
export function bounce(ball: Ball, box: Rectangle, boxDx: number): void {
  const across = approach(ball.x, ball.dx - boxDx, box.left, box.right)
  const down = approach(ball.y, ball.dy, box.top, box.bottom)
  // The two times, compared without dividing.
  const acrossLead = across && down ? across.distance * down.speed - down.distance * across.speed : 0
  if (across && acrossLead >= 0) {
    ball.x = across.face
    ball.dx = -ball.dx
  }
  if (down && acrossLead <= 0) {
    ball.y = down.face
    ball.dy = -ball.dy
  }
}
