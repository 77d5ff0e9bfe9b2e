/** What a gesture needs of a pointer's event. */
export type Contact = Pick<
  PointerEvent,
  'pointerId' | 'pointerType' | 'clientX' | 'clientY' | 'buttons' | 'target' | 'timeStamp'
>

/** It is given one finger at a time. */
export interface Gesture {
  down(contact: Contact): void
  move(contact: Contact): void
  up(): void
  tap?(): void
}

/** A finger that only rests on the glass rolls less than this. */
const STROKE_PIXELS = 12
const TAP_MS = 350
/** For this long after a stroke, no other finger can take over. */
const BUSY_MS = 200

interface Finger {
  landedAt: number
  /** Where it landed, or where its last stroke ended. */
  rest: Contact
  hasMoved: boolean
}

/**
 * Decides which finger steers. A hand that holds a phone touches it all the time, so landing and lifting mean nothing
 * beside another finger: only a stroke takes over, and only from a finger that is still.
 */
export class Fingers {
  private readonly fingers = new Map<number, Finger>()
  private steering: Finger | undefined

  constructor(private readonly gesture: Gesture) {}

  down(contact: Contact): void {
    const finger = { landedAt: contact.timeStamp, rest: contact, hasMoved: false }
    this.fingers.set(contact.pointerId, finger)
    if (!this.steering) this.handTo(finger)
  }

  move(contact: Contact): void {
    const finger = this.fingers.get(contact.pointerId)
    if (!finger) return
    const { clientX, clientY } = finger.rest
    if (Math.hypot(contact.clientX - clientX, contact.clientY - clientY) >= STROKE_PIXELS) {
      const isBusy = this.steering?.hasMoved && contact.timeStamp - this.steering.rest.timeStamp < BUSY_MS
      if (finger !== this.steering && !isBusy) this.handTo(finger)
      finger.rest = contact
      finger.hasMoved = true
    }
    if (finger === this.steering) this.gesture.move(contact)
  }

  up({ pointerId, timeStamp }: Contact): void {
    const finger = this.fingers.get(pointerId)
    if (!finger) return
    this.fingers.delete(pointerId)
    const isTap = !finger.hasMoved && timeStamp - finger.landedAt < TAP_MS
    if (isTap && !this.steering?.hasMoved) this.gesture.tap?.()
    if (finger !== this.steering) return
    this.steering = undefined
    this.gesture.up()
  }

  private handTo(finger: Finger): void {
    this.steering = finger
    this.gesture.down(finger.rest)
  }
}
