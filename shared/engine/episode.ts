import { at } from './basics.ts'
import { sourcesWithBots } from './bots.ts'
import type { Game } from './game.ts'
import type { Learning } from './learning.ts'
import { MatchLoop } from './match-loop.ts'
import type { Recording } from './recording.ts'
import { Run, type Keyframe } from './run.ts'
import type { Seat } from './seat.ts'

export interface EnvironmentSetup {
  game: Game
  learning: Learning
  options: unknown
  /** Built-in bots, but for the agent's. */
  seats: readonly Seat[]
  seat: number
  /** For how many ticks an action is held. */
  frameSkip: number
  maxTicks: number
  maxSteps: number
}

export interface Snapshot {
  recording: Recording
  keyframe: Keyframe
  steps: number
}

/** One run as a learning agent meets it: it steps from one of the agent's decisions to the next. */
export class Episode {
  readonly run: Run
  /** How often the agent has acted. */
  steps: number
  private readonly loop: MatchLoop
  private action = ''
  private events: unknown[] = []

  constructor(
    private readonly setup: EnvironmentSetup,
    start: number | Snapshot,
  ) {
    const { game, options, seats, seat, maxTicks } = setup
    const isFresh = typeof start === 'number'
    this.steps = isFresh ? 0 : start.steps
    const hasBots = seats.length > 1
    const seed = isFresh ? start : start.recording.seed
    this.run = isFresh || hasBots ? new Run(game, { options, seats, seed }) : Run.from(game, start.recording)
    if (!isFresh && !hasBots) this.run.restore(start.keyframe)
    this.loop = new MatchLoop(this.run, {
      sources: sourcesWithBots(this.run, () => this.action),
      listeners: [{ onTick: (events) => events.length > 0 && this.events.push(...events) }],
      maxTicks,
    })
    if (isFresh) this.playToDecision()
    else if (hasBots) {
      // Bots have memories and dice of their own, which only playing the run again brings back.
      const past = Run.from(game, start.recording)
      do this.action = at(past.actionsAt(this.run.tick), seat)
      while (this.run.tick < past.length && this.loop.step())
    }
  }

  get isFinished(): boolean {
    return this.loop.isFinished
  }

  get score(): number {
    return at(this.run.standing.scores, this.setup.seat)
  }

  /** What the agent may do now. */
  get commands(): readonly string[] {
    return this.run.commands(this.setup.seat)
  }

  /** Gives the reward. An action that is not possible now counts as the first that is. */
  step(action: string): number {
    const { learning, seat, frameSkip } = this.setup
    const { score, commands } = this
    this.steps++
    this.events = []
    this.action = commands.includes(action) ? action : at(commands, 0)
    for (let held = 0; held < frameSkip && this.loop.step(); held++);
    this.playToDecision()
    return learning.reward({ state: this.run.state, events: this.events, seat, points: this.score - score })
  }

  snapshot(): Snapshot {
    return { recording: this.run.recording(), keyframe: this.run.keyframe(), steps: this.steps }
  }

  /** Plays on through the others' turns, and through whatever leaves the agent no choice. */
  private playToDecision(): void {
    for (;;) {
      const { commands } = this
      if (commands.length > 1 && this.run.standing.toAct.includes(this.setup.seat)) return
      this.action = at(commands, 0)
      if (!this.loop.step()) return
    }
  }
}
