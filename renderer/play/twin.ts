import { call } from '#renderer/host/bridge.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { botWorker } from './workers.ts'

/** The host's twin hears this often even with no bot to ask: what it has is all that Ctrl+C leaves of a round. */
const MAX_UNSENT_STEPS = { logged: 15, watched: 120 }

/** The way to a twin of the run, where bots of one kind live. */
export interface TwinLink {
  kind: Seat['kind']
  maxUnsentSteps: number
  begin(run: Run): Promise<unknown>
  /** Gives each seat's action for one or more steps to come. */
  advance(progress: Progress): Promise<string[][]>
  end?(progress: Progress): Promise<unknown>
}

export const BUILTIN_BOTS: TwinLink = {
  kind: 'builtin',
  maxUnsentSteps: Infinity,
  begin: (run) => botWorker.do('seatBots', { recording: run.recording(), keyframe: run.keyframe() }),
  advance: (progress) => botWorker.do('askBots', progress),
}

/** The host's twin runs outside bots, and writes logs. */
export function hostLink(writesLog: boolean, onLog: (name: string) => void): TwinLink {
  return {
    kind: 'outside',
    maxUnsentSteps: MAX_UNSENT_STEPS[writesLog ? 'logged' : 'watched'],
    begin: (run) => call('beginRound', { recording: run.recording(), writesLog }),
    advance: (progress) => call('advanceRound', progress).then((actions) => [actions]),
    end: (progress) => call('endRound', progress).then((name) => name && onLog(name)),
  }
}

/** Keeps a twin in step with a run, and fetches its bots' actions. The run waits for them, so none is ever late. */
export class Twin {
  private unsent: Progress = []
  private answers: string[][] = []
  private isAsking = false
  private hasBegun = false
  /** Rises when the run goes back in time, which outdates an answer on its way. */
  private epoch = 0
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly run: Run,
    private readonly link: TwinLink,
    private readonly listener: { onAnswer(): void; onFailure(error: unknown): void },
  ) {}

  plays(seat: number): boolean {
    return this.run.setup.seats[seat]?.kind === this.link.kind
  }

  /** Its bots' actions for the next step, by seat. Undefined while they are thinking. */
  actions(): readonly string[] | undefined {
    if (!this.hasBegun) {
      this.hasBegun = true
      this.queue = this.link.begin(this.run).catch((error: unknown) => this.listener.onFailure(error))
    }
    if (!this.run.standing.toAct.some((seat) => this.plays(seat))) {
      if (this.unsent.length >= this.link.maxUnsentSteps) this.send(() => {})
      return []
    }
    if (this.answers.length === 0 && !this.isAsking) {
      this.isAsking = true
      this.send((answers) => {
        this.answers = answers
        this.isAsking = false
        this.listener.onAnswer()
      })
    }
    return this.answers[0]
  }

  note(item: Progress[number]): void {
    if (this.hasBegun) this.unsent.push(item)
    if (Array.isArray(item)) this.answers.shift()
  }

  /** The run went back in time. The twin starts afresh when it is next needed. */
  forget(): void {
    this.epoch++
    this.unsent = []
    this.answers = []
    this.isAsking = this.hasBegun = false
  }

  async end(): Promise<void> {
    const { hasBegun, unsent } = this
    this.forget()
    await this.queue
    if (hasBegun) await this.link.end?.(unsent)
  }

  private send(onAnswers: (answers: string[][]) => void): void {
    const { epoch } = this
    const progress = this.unsent.splice(0)
    const isCurrent = (): boolean => epoch === this.epoch
    // A worker keeps the order of its messages. Calls to a host can overtake each other.
    const sent = this.link.end
      ? this.queue.then(() => this.link.advance(progress))
      : this.link.advance(progress)
    this.queue = sent.then(
      (answers) => isCurrent() && onAnswers(answers),
      (error: unknown) => isCurrent() && this.listener.onFailure(error),
    )
  }
}
