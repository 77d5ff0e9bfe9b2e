import { checksum } from '#shared/engine/checksum.ts'
import type { Input, MatchListener } from '#shared/engine/match-loop.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Snapshot, Steps } from './protocol.ts'

function publicState({ mode, state }: Run): unknown {
  return mode.secrets ? mode.secrets.hide(state) : state
}

/** Leaves out the secrets: a checksum of the whole state would let a guest test guesses at them. */
export function publicChecksum(run: Run): number {
  return checksum(publicState(run))
}

/** All that guests may know of a run as it stands. */
export function snapshotOf(run: Run): Snapshot {
  const { game, mode, tick } = run
  const { options, seed, seats, rulesVersion } = run.setup
  const start = mode.secrets ? { options: mode.secrets.withKey(options, null), seed: 0 } : { options, seed }
  const setup = { ...start, seats: [...seats], rulesVersion }
  return { game: game.id, setup, tick, state: structuredClone(publicState(run)) }
}

/** Listens to a party's match loop, and packs what reaches the run for the guests' `Follower`s. */
export class Broadcast implements MatchListener {
  private unsent: Steps = []
  private lastActions: readonly string[] | undefined
  private readonly ticksPerChecksum: number

  constructor(private readonly run: Run) {
    const { pace } = run
    this.ticksPerChecksum = pace === 'turn-based' ? 1 : Math.ceil(pace)
  }

  onInput(input: Input): void {
    if (!Array.isArray(input)) return void this.unsent.push(input)
    const last = this.unsent.at(-1)
    if (!this.lastActions?.every((action, seat) => action === input[seat])) this.unsent.push(input)
    else if (typeof last === 'number') this.unsent[this.unsent.length - 1] = last + 1
    else this.unsent.push(1)
    this.lastActions = input
    if (this.run.tick % this.ticksPerChecksum === 0) this.unsent.push({ checksum: publicChecksum(this.run) })
  }

  onTick(events: readonly unknown[]): void {
    if (this.run.mode.secrets) this.unsent.push({ events: [...events] })
  }

  takeSteps(): Steps {
    return this.unsent.splice(0)
  }

  /** Send it after the steps so far. Those that come later don't refer to them. */
  takeKeyframe(): Snapshot {
    this.lastActions = undefined
    return snapshotOf(this.run)
  }
}
