import { EARLY_MINUTES, marksOf, type Moment } from './goals.ts'
import type { Run } from './run.ts'

/** One seat's way to its feats. It is plain data, so that a worker can work it out for a saved run. */
export interface FeatProgress {
  earned: string[]
  memories: Record<string, Moment<unknown, unknown, unknown>['memory']>
  /** The score in the run's first minutes, if a medal goes by it. */
  earlyScore?: number
}

export function isEarly({ pace, tick }: Run): boolean {
  return pace === 'turn-based' || tick <= EARLY_MINUTES * 60 * pace
}

export function startFeats(run: Run): FeatProgress[] {
  return run.setup.seats.map(() => ({ earned: [], memories: {} }))
}

/** Call it after each tick, with that tick's events. */
export function noteFeats(
  progress: readonly FeatProgress[],
  run: Run,
  events: readonly unknown[],
  onEarned?: (feat: string, seat: number) => void,
): void {
  if (events.length === 0) return
  const { state, setup, mode } = run
  if (isEarly(run) && marksOf(mode).some((mark) => 'earlyScore' in mark))
    progress.forEach((own, seat) => (own.earlyScore = run.standing.scores[seat]))
  for (const [id, isDone] of Object.entries(mode.feats)) {
    progress.forEach(({ earned, memories }, seat) => {
      const moment = { options: setup.options, state, events, seat, memory: (memories[id] ??= {}) }
      if (earned.includes(id) || !isDone(moment)) return
      earned.push(id)
      onEarned?.(id, seat)
    })
  }
}
