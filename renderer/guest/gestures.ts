import type { Touch, TouchEvent } from 'react'
import { clamp, type Point } from '#shared/engine/basics.ts'
import type { Direction } from '#shared/grid/direction.ts'
import type { Contact, Gesture } from './fingers.ts'
import type { HeldControls } from './held-controls.ts'

const SWIPE_PIXELS = 18
/** The last direction is held this long beside the new one, so that a turn made early doesn't stop a walker. */
const OVERLAP_MS = 350
/** No game takes more ticks a second. */
const POINT_EVERY_MS = 16

export function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'RIGHT' : 'LEFT'
  return y > 0 ? 'DOWN' : 'UP'
}

/**
 * A browser gives no click to a tap that follows a quick swipe, as it takes that for the end of a fling, nor to one
 * made while another finger is down. So a touch that lifts on its button clicks it here.
 */
export function clickOnLift(event: TouchEvent<HTMLElement>): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null
  const isOnButton = ({ clientX, clientY }: Touch): boolean =>
    document.elementFromPoint(clientX, clientY)?.closest('button') === button
  if (!button || !event.cancelable || !Array.from(event.changedTouches).some(isOnButton)) return
  event.preventDefault()
  button.click()
}

/** Turns a finger's strokes into directions. It need not lift between two. */
export class Swipe implements Gesture {
  private from: Point = { x: 0, y: 0 }
  /** Of this touch. */
  private direction: Direction | undefined
  private count = 0

  constructor(
    private readonly held: HeldControls,
    private readonly controlFor: (direction: Direction) => string | undefined,
    /** The direction stays held until the next swipe, or a tap. */
    private readonly staysHeld: boolean,
  ) {}

  down({ clientX: x, clientY: y }: Contact): void {
    this.from = { x, y }
    this.direction = undefined
  }

  move({ clientX: x, clientY: y, buttons }: Contact): void {
    const stroke = { x: x - this.from.x, y: y - this.from.y }
    if (buttons === 0 || Math.hypot(stroke.x, stroke.y) < SWIPE_PIXELS) return
    this.from = { x, y }
    const direction = directionOf(stroke)
    const control = this.controlFor(direction)
    if (direction === this.direction || control === undefined) return
    this.direction = direction
    this.stop(OVERLAP_MS)
    this.held.press(`swipe-${++this.count}`, control)
  }

  up(): void {
    if (!this.staysHeld) this.stop()
  }

  tap(): void {
    this.stop()
  }

  stop(afterMs = 0): void {
    const source = `swipe-${this.count}`
    if (afterMs > 0) setTimeout(() => this.held.release(source), afterMs)
    else this.held.release(source)
  }
}

/** Says how far across the field a finger is, or across the track if it came down outside the field. */
export class Drag implements Gesture {
  private ruler: Element | null = null
  private unsent: number | undefined
  private isResting = false

  constructor(
    private readonly surface: Element,
    private readonly point: (x: number) => void,
    private readonly setClick: (isDown: boolean) => void,
  ) {}

  down(event: Contact): void {
    const field = event.target instanceof Element ? event.target.closest('.field') : null
    this.ruler = field ?? this.surface.querySelector('.guest-track')
    this.move(event)
    if (event.pointerType === 'mouse') this.setClick(true)
  }

  move({ clientX, buttons }: Contact): void {
    // A mouse steers without a button.
    const box = (buttons === 0 ? this.surface.querySelector('.field') : this.ruler)?.getBoundingClientRect()
    if (box?.width) this.send(Number(clamp((clientX - box.left) / box.width, 0, 1).toFixed(3)))
  }

  /** The platform still goes on to where the finger last was. */
  up(): void {
    this.setClick(false)
  }

  private send(x: number): void {
    this.unsent = x
    if (this.isResting) return
    this.point(x)
    this.unsent = undefined
    this.isResting = true
    setTimeout(() => {
      this.isResting = false
      if (this.unsent !== undefined) this.send(this.unsent)
    }, POINT_EVERY_MS)
  }
}
