import { NONE } from '#shared/engine/game.ts'
import type { Input, Source } from '#shared/engine/match-loop.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { Controller, Wakeup } from './controller.ts'

/** The way to bots of one kind, and to their twin: a copy of the run that is given the same actions. Its calls arrive in the order they were made. */
export interface BotLink {
  kind: Seat['kind']
  /** The one seat that it plays, in place of all those of its kind. */
  seat?: number
  /** The twin is brought up to date after this many steps, even if no bot has to be asked. */
  maxUnsentSteps: number
  begin(run: Run): Promise<unknown>
  /** Gives each seat's action for one or more steps to come. */
  advance(progress: Progress): Promise<string[][]>
  /** Takes the steps that were not yet sent, or undefined if the twin never began. */
  end(progress: Progress | undefined): Promise<void>
}

/** Fetches the actions of bots in another thread or process, and keeps their twin in step. The run waits for them, so none is ever late. */
export class RemoteBots implements Controller {
  /** Undefined until the twin has begun. */
  private unsent: Progress | undefined
  private answers: string[][] = []
  private isAsking = false
  /** Rises when the run goes back in time, which outdates an answer on its way. */
  private epoch = 0

  constructor(
    private readonly run: Run,
    private readonly link: BotLink,
    private readonly wakeup: Wakeup,
  ) {}

  readonly source: Source = (seat, isToAct) => (isToAct ? this.answers[0]?.[seat] : NONE)

  plays(seat: number): boolean {
    const { kind, seat: only } = this.link
    return only === undefined ? this.run.setup.seats[seat]?.kind === kind : seat === only
  }

  prepare(): void {
    const unsent = this.unsent ?? this.begin()
    if (this.answers.length > 0 || this.isAsking) return
    this.isAsking = this.run.standing.toAct.some((seat) => this.plays(seat))
    if (this.isAsking) this.ask(unsent.splice(0))
    else if (unsent.length >= this.link.maxUnsentSteps) this.whenDone(this.link.advance(unsent.splice(0)))
  }

  onInput(input: Input): void {
    this.unsent?.push(input)
    if (Array.isArray(input)) this.answers.shift()
  }

  /** The twin starts afresh when it is next needed. */
  forget(): void {
    this.epoch++
    this.unsent = undefined
    this.answers = []
    this.isAsking = false
  }

  end(): Promise<void> {
    const { unsent } = this
    this.forget()
    return this.link.end(unsent)
  }

  private begin(): Progress {
    this.whenDone(this.link.begin(this.run))
    return (this.unsent = [])
  }

  private ask(progress: Progress): void {
    this.whenDone(this.link.advance(progress), (answers) => {
      this.answers = answers
      this.isAsking = false
      this.wakeup.onReady()
    })
  }

  private whenDone<Value>(call: Promise<Value>, onValue?: (value: Value) => void): void {
    const { epoch } = this
    call.then(
      (value) => epoch === this.epoch && onValue?.(value),
      (error: unknown) => epoch === this.epoch && this.wakeup.onFailure(error),
    )
  }
}
