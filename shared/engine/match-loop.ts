import type { Run } from './run.ts'

/**
 * Answers for a seat with its action for the next step, or with undefined for "not yet". Once it has answered,
 * it is not asked again for that step. `isToAct` says whether the rules await this seat.
 */
export type Source<Action = string> = (seat: number, isToAct: boolean) => Action | undefined

/** Gives the board of a level, or undefined for "not yet". */
export type BoardSupplier = (level: number) => unknown

/** What reaches a run from outside: a step's actions, or a board. */
export type Input = string[] | { board: unknown }

export interface MatchListener<Event = unknown> {
  onInput?(input: Input): void
  /** After each step, with its events. If the step ends in a wait for a board, this waits too. */
  onTick?(events: readonly Event[]): void
}

export interface MatchParts<Action, Event> {
  /** One per seat. */
  sources: readonly Source<Action>[]
  /** With none, boards are made on the spot. */
  boards?: BoardSupplier
  listeners?: readonly MatchListener<Event>[]
  maxTicks?: number
}

const NO_ANSWERS: readonly never[] = []

/**
 * Advances a run: asks each seat's source, steps, supplies boards and tells its listeners. It never waits, and
 * knows no clock, device or thread. Whoever owns it calls `step` when one is due, and again when "not yet" is over.
 */
export class MatchLoop<Action extends string = string, Event = unknown> {
  /** By seat. Another source can take a seat over at any time. */
  readonly sources: Source<Action>[]
  /** By seat, the answers so far for the next step. */
  answers: readonly (Action | undefined)[] = NO_ANSWERS
  private readonly boards: BoardSupplier
  private readonly listeners: readonly MatchListener<Event>[]
  private readonly maxTicks: number
  private untoldEvents: Event[] | undefined

  constructor(
    readonly run: Run<unknown, unknown, Action, Event>,
    { sources, boards, listeners = [], maxTicks = Infinity }: MatchParts<Action, Event>,
  ) {
    this.sources = [...sources]
    this.boards = boards ?? ((level) => run.makeBoard(level))
    this.listeners = listeners
    this.maxTicks = maxTicks
    this.supplyBoard()
  }

  get isFinished(): boolean {
    return this.run.tick >= this.maxTicks || this.run.isOver
  }

  /** Takes the next step if all that it needs is there. */
  step(): boolean {
    if (!this.supplyBoard() || !this.gatherAnswers()) return false
    const actions = this.answers as Action[]
    this.answers = NO_ANSWERS
    if (this.listeners.length === 0) this.run.step(actions)
    else this.stepAndTell(actions)
    this.supplyBoard()
    return true
  }

  /** Steps as far as it can, and no further than that tick. */
  advance(lastTick = Infinity): void {
    while (this.run.tick < lastTick && this.step());
  }

  /** Supplies the boards that the rules await, as far as they have come. False while they still await one. */
  supplyBoard(): boolean {
    for (let level; (level = this.run.awaitedLevel) !== undefined;) {
      const board = this.boards(level)
      if (board === undefined) return false
      this.run.supply(board)
      for (const listener of this.listeners) listener.onInput?.({ board })
    }
    const events = this.untoldEvents
    this.untoldEvents = undefined
    if (events) for (const listener of this.listeners) listener.onTick?.(events)
    return true
  }

  /** Call when the run has gone back in time: the answers were for another step. */
  forgetAnswers(): void {
    this.answers = NO_ANSWERS
  }

  private stepAndTell(actions: Action[]): void {
    const events: Event[] = []
    this.run.step(actions, (event) => events.push(event))
    this.untoldEvents = events
    for (const listener of this.listeners) listener.onInput?.(actions)
  }

  /** Every source is asked, whatever the others say, so that slow ones think at the same time. */
  private gatherAnswers(): boolean {
    const { status, toAct } = this.run.standing
    if (status !== 'GAME_ALIVE' || this.run.tick >= this.maxTicks) return false
    // A plain loop: `map` and `every` would cost a simple game a tenth of its speed.
    const answers = Array<Action | undefined>(this.sources.length)
    let isComplete = true
    for (let seat = 0; seat < answers.length; seat++) {
      answers[seat] = this.answers[seat] ?? this.sources[seat]?.(seat, toAct.includes(seat))
      isComplete &&= answers[seat] !== undefined
    }
    this.answers = answers
    return isComplete
  }
}
