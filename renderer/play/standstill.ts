import { hasDialog } from '#renderer/ui/dialogs.tsx'
import type { Pause } from '#shared/party/protocol.ts'
import type { Guests } from './guests.ts'
import type { LiveSession } from './live-session.ts'

/**
 * Why a run stands still: for the pause menu, for a question over it, for a party's guest or a hidden tab, or
 * while it counts in.
 */
export type Standstill = { cause: 'menu' | 'question' | 'count-in' } | PartyHold

/** A party's run stands still though nobody at this computer has paused it. */
export type PartyHold = Pause & { cause: 'away' | 'guest' | 'hidden' }

/** The things that can stop a run, and the standstill that follows from them. */
export class Stops {
  isMenuOpen = false
  /** A hidden tab gets no frames. */
  isHidden = false

  constructor(
    private readonly session: LiveSession,
    private readonly guests: Guests,
  ) {}

  /** Undefined while the run moves. */
  get standstill(): Standstill | undefined {
    if (this.isMenuOpen) return { cause: 'menu' }
    if (this.hold) return this.hold
    return this.session.isPaused ? { cause: hasDialog() ? 'question' : 'count-in' } : undefined
  }

  private get hold(): PartyHold | undefined {
    const { isFinished, isTurnBased, isPaused, isBusy } = this.session
    const { pause } = this.guests
    // The move before an absent guest's turn is shown to its end first.
    const isShowingMove = isTurnBased && isBusy && !isPaused && pause?.cause === 'away'
    if (isFinished || isShowingMove) return undefined
    return pause ?? (this.isHidden ? { cause: 'hidden', names: [] } : undefined)
  }
}
