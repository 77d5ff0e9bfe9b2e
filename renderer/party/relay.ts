import type { Guests } from '#renderer/play/guests.ts'
import type { Run } from '#shared/engine/run.ts'
import { Broadcast } from '#shared/party/broadcast.ts'
import type { Letter, Showing } from '#shared/party/protocol.ts'

/** The least time between keyframes. Without it, a rewind would send one on every tick. */
const KEYFRAME_GAP_MS = 200

export interface Shown {
  showing: Showing
  /** Only while a run is being played. */
  live?: { run: Run; guests: Guests }
}

/** Keeps the guests' screens up with this one. One batch is under way at a time, and what comes up meanwhile makes the next. */
export class Relay {
  private live: (NonNullable<Shown['live']> & { broadcast: Broadcast }) | undefined
  private lastShowing = ''
  /** The guests who need to be told everything. */
  private readonly newcomers = new Set<string>()
  private hasJumped = false
  private lastJumpAt = -Infinity
  private retry: ReturnType<typeof setTimeout> | undefined
  private isSending = false
  private hasNews = false

  constructor(
    private readonly look: () => Shown,
    private readonly send: (letters: Letter[]) => Promise<unknown>,
  ) {}

  /** Call whenever something may have changed. */
  readonly update = (): void => {
    this.hasNews = true
    if (this.isSending) return
    this.isSending = true
    queueMicrotask(() => void this.sendNews())
  }

  sync(device: string): void {
    this.newcomers.add(device)
    this.update()
  }

  private async sendNews(): Promise<void> {
    try {
      while (this.hasNews) {
        this.hasNews = false
        const letters = this.collect()
        if (letters.length > 0) await this.send(letters)
      }
    } finally {
      this.isSending = false
    }
  }

  private collect(): Letter[] {
    const steps = this.live?.broadcast.takeSteps() ?? []
    const letters: Letter[] = steps.length > 0 && !this.hasJumped ? [{ message: steps }] : []
    const { showing, live } = this.look()
    const newcomers = [...this.newcomers]
    this.newcomers.clear()

    const text = JSON.stringify(showing)
    for (const to of text === this.lastShowing ? newcomers : [undefined])
      letters.push({ to, message: { type: 'showing', showing } })
    this.lastShowing = text

    if (live?.run !== this.live?.run) this.follow(live)
    const recipients = this.hasJumped ? this.afterJump() : newcomers
    const run = recipients.length > 0 ? this.live?.broadcast.takeKeyframe() : undefined
    if (run) for (const to of recipients) letters.push({ to, message: { type: 'keyframe', run } })
    return letters
  }

  /** Everybody needs a keyframe, unless they have only just had one. */
  private afterJump(): undefined[] {
    if (performance.now() - this.lastJumpAt < KEYFRAME_GAP_MS) {
      clearTimeout(this.retry)
      this.retry = setTimeout(this.update, KEYFRAME_GAP_MS / 2)
      return []
    }
    this.lastJumpAt = performance.now()
    this.hasJumped = false
    return [undefined]
  }

  private follow(live: Shown['live']): void {
    if (this.live) this.live.guests.audience = undefined
    this.live = undefined
    this.hasJumped = live !== undefined
    this.lastJumpAt = -Infinity
    if (!live) return
    const broadcast = new Broadcast(live.run)
    this.live = { ...live, broadcast }
    live.guests.audience = {
      onInput: (input) => {
        broadcast.onInput(input)
        this.update()
      },
      onTick: (events) => {
        broadcast.onTick(events)
        this.update()
      },
      onJump: () => {
        this.hasJumped = true
        this.update()
      },
    }
  }
}
