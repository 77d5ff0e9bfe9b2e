import type { Cabinet } from '#renderer/games/cabinet.ts'
import { connectedDevices } from '#renderer/input/devices.ts'
import { rumblePad } from '#renderer/input/pads.ts'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import type { Purpose } from '#renderer/stage/view.ts'
import { NONE } from '#shared/engine/game.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Timeline } from '#shared/engine/timeline.ts'
import { BoardSupply } from './board-supply.ts'
import { Session } from './session.ts'
import { BUILTIN_BOTS, Twin, type TwinLink } from './twin.ts'

const REWOUND_TICKS_PER_TICK = 2

export interface LiveSetup {
  purpose: Purpose
  /** With one, the run can be rewound. */
  timeline?: Timeline
  hostLink?: TwinLink
  maxTicks?: number
}

/** A run that people and bots are playing now. */
export class LiveSession extends Session {
  readonly inputs: SeatInputs
  readonly people: number[]
  isRewinding = false
  private readonly twins: Twin[]
  private readonly boards: BoardSupply
  private readonly submitted = new Map<number, string>()
  /** The events of a step that ended in a wait for a board. The view gets them once the board is there. */
  private heldEvents: unknown[] | undefined

  constructor(
    cabinet: Cabinet,
    run: Run,
    private readonly setup: LiveSetup,
  ) {
    super(cabinet, run, setup.purpose)
    const { seats } = run.setup
    this.people = seats.flatMap((seat, index) => (seat.kind === 'person' ? [index] : []))
    this.inputs = new SeatInputs(seats, connectedDevices())
    if (cabinet.controls) this.inputs.dealDevices(connectedDevices())
    const listener = {
      onAnswer: () => this.guard(() => this.takeDueSteps()),
      onBoard: () => this.guard(() => this.supplyBoard() && this.tell()),
      onFailure: (error: unknown) => this.fail(error),
    }
    const links = [seats.some((seat) => seat.kind === 'builtin') ? BUILTIN_BOTS : undefined, setup.hostLink]
    this.twins = links.flatMap((link) => (link ? [new Twin(run, link, listener)] : []))
    this.boards = new BoardSupply(run, listener)
    this.supplyBoard()
  }

  get isFinished(): boolean {
    return this.run.isOver || this.run.tick >= (this.setup.maxTicks ?? Infinity)
  }

  get canRewind(): boolean {
    return this.setup.timeline !== undefined
  }

  submit(seat: number, action: string): void {
    if (!this.people.includes(seat)) return
    this.submitted.set(seat, action)
    if (this.isTurnBased) this.guard(() => this.takeDueSteps())
  }

  /** In a turn-based game each press is an undo. In the others time runs backwards while it is held. */
  setRewinding(isHeld: boolean): void {
    const { timeline } = this.setup
    if (!timeline) return
    if (!this.isTurnBased) this.isRewinding = isHeld
    else if (isHeld && this.isMoving) this.guard(() => this.rewindTo(timeline.lastDecision(this.people)))
    this.tell()
  }

  override rumble(seat: number, strength: number, seconds: number): void {
    const device = this.inputs.devices[seat] ?? this.inputs.lastUsed[seat]
    if (device) rumblePad(device, strength, seconds)
  }

  /** Shows outside bots the last scene, and has the log written. */
  async endTwins(): Promise<void> {
    await Promise.all(this.twins.map((twin) => twin.end()))
  }

  protected tryStep(): boolean {
    if (!this.isReady) return false
    if (this.isRewinding) {
      this.rewindTo(this.run.tick - REWOUND_TICKS_PER_TICK)
      return true
    }
    const actions = this.isFinished ? undefined : this.gatherActions()
    if (!actions) return false
    this.heldEvents = []
    this.run.step(actions, (event) => this.heldEvents?.push(event))
    this.submitted.clear()
    for (const twin of this.twins) twin.note(actions)
    if (this.isReady) this.completeStep()
    else this.supplyBoard()
    if (this.isFinished) this.tell()
    return true
  }

  private gatherActions(): string[] | undefined {
    const { run } = this
    const { toAct } = run.standing
    const answers = this.twins.map((twin) => twin.actions())
    if (answers.includes(undefined)) return undefined
    const { controls } = this.cabinet
    const isAwaited = (seat: number): boolean => toAct.includes(seat) && !this.submitted.has(seat)
    if (this.isTurnBased && this.people.some(isAwaited)) return undefined
    return run.setup.seats.map((_, seat) => {
      if (!this.people.includes(seat))
        return answers[this.twins.findIndex((twin) => twin.plays(seat))]?.[seat] ?? NONE
      return this.submitted.get(seat) ?? controls?.act(this.inputs.read(seat), run.state, seat) ?? NONE
    })
  }

  private supplyBoard(): boolean {
    const level = this.run.awaitedLevel
    const board = level === undefined || this.isClosed ? undefined : this.boards.take(level)
    if (board === undefined) return false
    this.run.supply(board)
    for (const twin of this.twins) twin.note({ board })
    this.completeStep()
    return true
  }

  private completeStep(): void {
    this.setup.timeline?.note()
    if (this.heldEvents) this.showStep(this.heldEvents)
    this.heldEvents = undefined
    // Asked now, the bots think while this step is drawn.
    if (!this.isFinished) for (const twin of this.twins) twin.actions()
  }

  private rewindTo(tick: number | undefined): void {
    if (tick === undefined) return
    this.setup.timeline?.rewindTo(tick)
    for (const twin of this.twins) twin.forget()
    this.submitted.clear()
    this.inputs.forgetPresses()
    this.showJump()
  }
}
