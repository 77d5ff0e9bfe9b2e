import { at } from './basics.ts'
import { checksum } from './checksum.ts'
import { isSolo, type Game, type Standing, type Status } from './game.ts'
import { modeOf, type Mode } from './mode.ts'
import { RECORDING_VERSION, type Recording } from './recording.ts'
import type { Seat } from './seat.ts'
import { Track } from './track.ts'

export interface RunSetup<Options = unknown> {
  options: Options
  seed: number
  seats: readonly Seat[]
  rulesVersion?: number
}

/** A moment of a run, from which its recording can play on. */
export interface Keyframe<State = unknown> {
  tick: number
  boardsTaken: number
  state: State
}

export interface Scene {
  frame: number
  status: Status
}

function ignore(): void {}

/** One play of one game. It steps the rules, and records all that reaches them from outside. */
export class Run<Options = unknown, State = unknown, Action extends string = string, Event = unknown> {
  readonly mode: Mode<Options, State, Action, Event>
  state: State
  /** Steps taken so far. */
  tick = 0
  /** Steps recorded: more than `tick` while the run plays its recording back. */
  length = 0
  private readonly rulesVersion: number
  private tracks: Track[]
  private boards: unknown[] = []
  private boardsTaken = 0

  constructor(
    readonly game: Game<Options, State, Action, Event>,
    readonly setup: RunSetup<Options>,
  ) {
    this.rulesVersion = setup.rulesVersion ?? game.rulesVersion
    this.mode = modeOf(game, setup.options)
    this.state = this.mode.start(setup.options, setup.seed, this.rulesVersion)
    this.tracks = setup.seats.map(() => new Track())
  }

  /** A run at tick 0, ready to play a recording back. Check one from outside with `checkRecording` first. */
  static from<Options, State, Action extends string, Event>(
    game: Game<Options, State, Action, Event>,
    recording: Recording,
  ): Run<Options, State, Action, Event> {
    const { seed, seats, rulesVersion } = recording
    const run = new Run(game, {
      options: game.schemas.options.parse(recording.options),
      seed,
      seats,
      rulesVersion,
    })
    run.length = recording.ticks
    run.boards = [...recording.boards]
    run.tracks = recording.inputs.map((pairs) => Track.unpack(pairs, recording.actions))
    run.takeRecordedBoards()
    return run
  }

  get standing(): Standing {
    return this.mode.standing(this.state)
  }

  get isOver(): boolean {
    return this.standing.status !== 'GAME_ALIVE'
  }

  /** Ticks a second. */
  get pace(): number | 'turn-based' {
    return this.mode.pace(this.setup.options)
  }

  get isSolo(): boolean {
    return isSolo(this.game, this.setup.options)
  }

  /** The level whose board must be supplied before the next step, if any. */
  get awaitedLevel(): number | undefined {
    return this.mode.boards?.awaited(this.state)
  }

  /** Two runs with the same one are in the same state. */
  checksum(): number {
    return checksum(this.state)
  }

  /** Two runs with the same one were given the same actions. */
  actionsChecksum(): number {
    return this.tracks.reduce((hash, track) => track.mixInto(hash), 1)
  }

  scene(seat: number): Scene {
    return Object.assign(
      { frame: this.tick, status: this.standing.status },
      this.mode.scene(this.state, seat),
    )
  }

  commands(seat: number): readonly Action[] {
    return this.mode.commands(this.state, seat)
  }

  supply(board: unknown): void {
    this.forgetFuture()
    this.boards.push(board)
    this.takeRecordedBoards()
  }

  makeBoard(level: number): unknown {
    return this.mode.boards?.make(this.setup.options, this.setup.seed, level)
  }

  /** Makes any awaited boards on this thread. */
  supplyNow(): void {
    while (this.awaitedLevel !== undefined) this.supply(this.makeBoard(this.awaitedLevel))
  }

  /** Takes a new step. If the run had gone back in time, what was recorded after this point is dropped. */
  step(actions: readonly Action[], emit: (event: Event) => void = ignore): void {
    if (this.awaitedLevel !== undefined) throw new Error('The run cannot step while it awaits a board')
    this.forgetFuture()
    // Recorded after the rules return, so that a run whose rules throw can still be saved.
    this.mode.step(this.state, actions, emit)
    for (let seat = 0; seat < this.tracks.length; seat++)
      at(this.tracks, seat).record(this.tick, at(actions, seat))
    this.length = ++this.tick
  }

  /** Takes the next recorded step. */
  playBack(emit: (event: Event) => void = ignore): void {
    this.mode.step(this.state, this.actionsAt(this.tick), emit)
    this.tick++
    this.takeRecordedBoards()
  }

  playBackTo(tick: number): void {
    while (this.tick < Math.min(tick, this.length)) this.playBack()
  }

  actionsAt(tick: number): Action[] {
    // Tracks hold only what `step` was given, or what `checkRecording` let through.
    return this.tracks.map((track) => track.actionAt(tick) as Action)
  }

  keyframe(): Keyframe<State> {
    return { tick: this.tick, boardsTaken: this.boardsTaken, state: structuredClone(this.state) }
  }

  restore(keyframe: Keyframe<State>): void {
    this.tick = keyframe.tick
    this.boardsTaken = keyframe.boardsTaken
    this.state = structuredClone(keyframe.state)
    this.takeRecordedBoards()
  }

  forgetFuture(): void {
    if (this.tick === this.length) return
    for (const track of this.tracks) track.forgetFrom(this.tick)
    this.boards.length = this.boardsTaken
    this.length = this.tick
  }

  recording(): Recording {
    const actions: string[] = []
    const inputs = this.tracks.map((track) => track.pack(actions))
    return {
      version: RECORDING_VERSION,
      game: this.game.id,
      rulesVersion: this.rulesVersion,
      options: this.setup.options,
      seed: this.setup.seed,
      seats: [...this.setup.seats],
      ticks: this.length,
      boards: [...this.boards],
      actions,
      inputs,
    }
  }

  private takeRecordedBoards(): void {
    // A copy, since the rules may eat the board's dots or break its bricks.
    while (this.boardsTaken < this.boards.length && this.awaitedLevel !== undefined)
      this.mode.boards?.take(this.state, structuredClone(this.boards[this.boardsTaken++]))
  }
}
