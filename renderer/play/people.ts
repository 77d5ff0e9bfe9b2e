import type { PlayParts } from '#renderer/cabinet.ts'
import { useDevices } from '#renderer/input/devices.ts'
import { rumblePad, tiltOf } from '#renderer/input/pads.ts'
import type { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { NONE } from '#shared/engine/game.ts'
import type { Input, Source } from '#shared/engine/match-loop.ts'
import type { Run } from '#shared/engine/run.ts'
import { isPerson } from '#shared/engine/seat.ts'
import type { Controller } from './controller.ts'

/** The people at this computer. They act by their keys and pads, or by the buttons of a game's panel. */
export class People implements Controller {
  readonly seats: number[]
  private readonly submitted = new Map<number, string>()
  private readonly isTurnBased: boolean

  constructor(
    private readonly run: Run,
    readonly inputs: SeatInputs,
    private readonly controls: PlayParts['controls'],
  ) {
    this.seats = run.setup.seats.flatMap((seat, index) => (isPerson(seat) ? [index] : []))
    this.isTurnBased = run.pace === 'turn-based'
  }

  readonly source: Source = (seat, isToAct) => {
    const submitted = this.submitted.get(seat)
    this.submitted.delete(seat)
    if (submitted !== undefined || (this.isTurnBased && isToAct)) return submitted
    const device = this.inputs.devices[seat] ?? useDevices.getState().lastPad?.device
    const tilt = device?.startsWith('pad-') ? tiltOf(device) : undefined
    return this.controls?.act({ ...this.inputs.read(seat), tilt }, this.run.state, seat) ?? NONE
  }

  plays(seat: number): boolean {
    return this.seats.includes(seat)
  }

  submit(seat: number, action: string): void {
    this.submitted.set(seat, action)
  }

  onInput(input: Input): void {
    // A step has been taken, so moves that were submitted before it are out of date.
    if (this.isTurnBased && Array.isArray(input)) this.submitted.clear()
  }

  forget(): void {
    this.submitted.clear()
    this.inputs.forgetPresses()
  }

  rumble(seat: number, strength: number, seconds: number): void {
    const device = this.inputs.devices[seat] ?? this.inputs.lastUsed[seat]
    if (device) rumblePad(device, strength, seconds)
  }
}
