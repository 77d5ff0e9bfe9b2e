/**
 * Programs like Steam Input and DS4Windows show one pad as two, whose presses come a frame or two apart.
 * So a pad is not heard until it has made a press of its own: one that no pad being heard made with it.
 * From then on it is somebody's, whoever presses at the same time.
 */
import { PAD } from './controls.ts'

const ECHO_MS = { released: 50, held: 150 }
/** A mirror may be the quicker of the two, so its press waits this long for the other's. */
const WAIT_MS = 80
/** After this many echoed presses, a stick is no proof of a separate pad: two dead zones can put one lean far apart. */
const ECHOES_TO_BE_SURE = 8

/** One pad's presses. Times are in milliseconds. */
export class PadPresses {
  isOwn = false
  down: ReadonlySet<number> = new Set()
  private readonly pressedAt = new Map<number, number>()
  private echoes = 0
  private undecided: { button: number; at: number }[] = []

  note(down: ReadonlySet<number>, now: number): void {
    for (const button of down) {
      if (this.down.has(button)) continue
      this.pressedAt.set(button, now)
      if (!this.isOwn) this.undecided.push({ button, at: now })
    }
    this.down = down
  }

  /** Once all pads have been noted. Gives the button that has just proved this pad to be no mirror. */
  judge(all: readonly PadPresses[], now: number): number | undefined {
    const heard = all.filter((other) => other.isOwn)
    const unmatched = this.undecided.filter(
      ({ button, at }) => !heard.some((other) => other.made(button, at)),
    )
    this.echoes += this.undecided.length - unmatched.length
    this.undecided = unmatched.filter(
      ({ button }) => button < PAD.dpadUp || this.echoes < ECHOES_TO_BE_SURE || heard.length === 0,
    )
    const own = this.undecided.find(({ at }) => this.echoes === 0 || now - at >= WAIT_MS)
    if (!own) return undefined
    this.isOwn = true
    this.undecided = []
    return own.button
  }

  made(button: number, at: number): boolean {
    const since = at - (this.pressedAt.get(button) ?? -Infinity)
    return since < ECHO_MS[this.down.has(button) ? 'held' : 'released']
  }
}
