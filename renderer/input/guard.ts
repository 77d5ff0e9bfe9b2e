/**
 * A press that was meant for what was on screen a moment ago must not answer what has just appeared.
 *
 * So the keys and buttons that were in use just then are ignored until they have been quiet for a moment.
 * Any other shows that the person has seen the change: it counts, and ends the guard.
 */

/** Whether the player's own press brought it up, like a dialog, or it came by itself, like the results. */
export type Arrival = 'asked' | 'unasked'

const TIMES: Record<Arrival, { deafMs: number; inUseMs: number; quietMs: number }> = {
  asked: { deafMs: 0, inUseMs: 300, quietMs: 350 },
  // During `deafMs` every press is ignored, since nobody reads and answers that quickly.
  unasked: { deafMs: 600, inUseMs: 3000, quietMs: 500 },
}
/** What appears later than this after the last press takes the player by surprise. */
const ASKED_WITHIN_MS = 1000

/** Keys and buttons are known by any id. Times are in milliseconds. */
export class Guard {
  private readonly pressedAt = new Map<string, number>()
  /** Pressed for what is on screen now. Only these may repeat. */
  private readonly accepted = new Set<string>()
  private suspects = new Set<string>()
  private clickedAt = -Infinity
  private quietMs = 0
  private deafUntil = 0
  private until = 0

  /** Something new takes the input. With no arrival, it takes any fresh press at once. */
  begin(arrival: Arrival | undefined, now: number): void {
    this.accepted.clear()
    if (!arrival) return this.end()
    if (now < this.deafUntil) return
    const lastPress = Math.max(this.clickedAt, ...this.pressedAt.values())
    const isAsked = arrival === 'asked' && now - lastPress < ASKED_WITHIN_MS
    const { deafMs, inUseMs, quietMs } = TIMES[isAsked ? 'asked' : 'unasked']
    const since = (isAsked ? lastPress : now) - inUseMs
    this.suspects = new Set([...this.pressedAt].filter(([, at]) => at >= since).map(([id]) => id))
    this.quietMs = quietMs
    this.deafUntil = now + deafMs
    this.until = now + Math.max(deafMs, quietMs)
  }

  /** True if the press counts. */
  press(id: string, now: number): boolean {
    this.pressedAt.set(id, now)
    if (now < this.deafUntil || (now < this.until && this.suspects.has(id))) {
      this.suspects.add(id)
      this.accepted.delete(id)
      this.until = Math.max(this.until, now + this.quietMs)
      return false
    }
    this.end()
    this.accepted.add(id)
    return true
  }

  /** A click is aimed, so it too shows that the person has seen the change. */
  click(now: number): void {
    if (now < this.deafUntil) return
    this.clickedAt = now
    this.end()
  }

  mayRepeat(id: string): boolean {
    return this.accepted.has(id)
  }

  /** What is being ignored, and until when. */
  ignored(now: number): { ids: 'any' | string[]; until: number } | undefined {
    if (now < this.deafUntil) return { ids: 'any', until: this.deafUntil }
    return now < this.until ? { ids: [...this.suspects], until: this.until } : undefined
  }

  private end(): void {
    this.deafUntil = this.until = 0
  }
}
