import { range } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { MatchLoop, type Input } from '#shared/engine/match-loop.ts'
import { ProgressFeed } from '#shared/engine/progress.ts'
import { Run } from '#shared/engine/run.ts'
import { publicChecksum } from './broadcast.ts'
import type { Snapshot, Steps } from './protocol.ts'

export function runAt(game: Game, snapshot: Snapshot): Run {
  const run = new Run(game, snapshot.setup)
  restore(run, snapshot)
  return run
}

/** Keeps the run's own count of boards taken, which a snapshot lacks. A guest never plays back, so it needs no other. */
function restore(run: Run, { tick, state }: Snapshot): void {
  run.restore({ ...run.keyframe(), tick, state })
}

export interface FollowerListener {
  onTick(events: readonly unknown[]): void
  /** The run differs from the party's, and stands still until it is given a keyframe. */
  onDrift(): void
}

/** A guest's copy of a party's run: the match loop, with what was played as every seat's source. It never predicts. */
export class Follower {
  /** False from a missed step or a wrong checksum until the next keyframe. */
  isInStep = true
  private feed!: ProgressFeed
  private loop!: MatchLoop
  private readonly checksums = new Map<number, number>()
  /** In a game with secrets, what each step did, by the tick that it led to. */
  private readonly events = new Map<number, unknown[]>()
  private lastActions: string[] = []

  constructor(
    readonly run: Run,
    private readonly listener: FollowerListener,
  ) {
    this.begin()
  }

  /** The steps that have come and are not yet taken. */
  get backlog(): number {
    return this.isInStep ? this.feed.tick - this.run.tick : 0
  }

  add(steps: Steps): void {
    if (!this.isInStep) return
    const inputs: Input[] = []
    let { tick } = this.feed
    for (const entry of steps) {
      if (Array.isArray(entry)) this.lastActions = entry
      if (Array.isArray(entry) || typeof entry === 'number') {
        const count = Array.isArray(entry) ? 1 : entry
        for (const _ of range(count)) inputs.push(this.lastActions)
        tick += count
      } else if ('checksum' in entry) this.checksums.set(tick, entry.checksum)
      else if ('events' in entry) this.events.set(tick, entry.events)
      else inputs.push(entry)
    }
    this.feed.add(inputs)
    this.loop.supplyBoard()
  }

  step(): boolean {
    if (!this.isInStep) return false
    const { mode, state, tick } = this.run
    if (mode.secrets) {
      const events = this.events.get(tick + 1)
      if (!events) return false
      mode.secrets.rig(state, events)
    }
    return this.loop.step()
  }

  /** Steps may have been missed, so none counts until the next keyframe. */
  lose(): void {
    this.isInStep = false
  }

  jumpTo(snapshot: Snapshot): void {
    restore(this.run, snapshot)
    this.begin()
  }

  private begin(): void {
    this.isInStep = true
    this.checksums.clear()
    this.events.clear()
    this.feed = new ProgressFeed(this.run)
    const { source, boards } = this.feed
    this.loop = new MatchLoop(this.run, {
      sources: this.run.setup.seats.map(() => source),
      boards,
      listeners: [{ onInput: () => this.compare(), onTick: (events) => this.listener.onTick(events) }],
    })
  }

  private compare(): void {
    const expected = this.checksums.get(this.run.tick)
    this.checksums.delete(this.run.tick)
    this.events.delete(this.run.tick)
    if (expected === undefined || expected === publicChecksum(this.run)) return
    this.lose()
    this.listener.onDrift()
  }
}
