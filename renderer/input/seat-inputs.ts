import { at } from '#shared/engine/basics.ts'
import { isLocal, type Seat } from '#shared/engine/seat.ts'
import type { SeatInput } from './controls.ts'

/** More than this many presses in one tick is not a person. */
const MAX_WAITING_PRESSES = 4

const isPad = (device: string): boolean => device.startsWith('pad-')

interface Held {
  /** The key or button, so that two keys for one control are released apart. */
  sourceId: string
  device: string
  control: string
}

/** Which device plays which seat, and what each person has pressed and holds. */
export class SeatInputs {
  /** By seat. A person's seat with none is played by any device that has no seat. */
  readonly devices: (string | undefined)[]
  /** Seats whose pad has gone, and which the next free pad takes. */
  readonly lostSeats = new Set<number>()
  /** By seat, the device that played it last. */
  readonly lastUsed: (string | undefined)[]
  /** By seat, the controls that have been pressed so far, and `move` if a mouse has steered. */
  readonly used: Set<string>[]
  private readonly people: number[]
  private held: Held[][]
  private waiting: string[][]
  private readonly lastPresses: SeatInput['lastPress'][] = []
  private readonly pointers: (number | undefined)[] = []

  constructor(seats: readonly Seat[], connected: readonly string[]) {
    this.people = seats.flatMap((seat, index) => (isLocal(seat) ? [index] : []))
    // One person alone may use whatever is at hand.
    const isShared = this.people.length > 1
    this.devices = seats.map(({ device }) =>
      isShared && connected.includes(device ?? '') ? device : undefined,
    )
    this.lastUsed = seats.map(({ device }) => (isShared ? device : undefined))
    this.used = seats.map(() => new Set())
    this.held = seats.map(() => [])
    this.waiting = seats.map(() => [])
  }

  /** Gives free devices to the people who have none, for games in which all move at once. */
  dealDevices(connected: readonly string[]): void {
    if (this.people.length < 2) return
    for (const seat of this.people) {
      // Whoever sat down with a pad waits for one, and is not moved to the keyboard unasked.
      const needsPad = isPad(this.lastUsed[seat] ?? '')
      this.devices[seat] ??= connected.find(
        (device) => !this.devices.includes(device) && (isPad(device) || !needsPad),
      )
      if (this.devices[seat] === undefined) this.lostSeats.add(seat)
    }
  }

  private canPlay(device: string, seat: number): boolean {
    const own = this.devices[seat]
    return own === undefined ? !this.devices.includes(device) : own === device
  }

  private seatOf(device: string): number | undefined {
    return this.people.find((person) => this.canPlay(device, person))
  }

  noteUse(seat: number, device: string): void {
    this.lastUsed[seat] = device
  }

  press(held: Held): void {
    const seat = this.seatOf(held.device)
    if (seat === undefined) return
    this.noteUse(seat, held.device)
    this.used[seat]?.add(held.control)
    // A press on another device releases all that the seat's pad held, such as a stick that has drifted.
    const stillHeld = at(this.held, seat).filter(({ device }) => device === held.device || !isPad(device))
    this.held[seat] = [held, ...stillHeld]
    this.lastPresses[seat] = { control: held.control, ticksAgo: 0 }
    const waiting = at(this.waiting, seat)
    if (waiting.push(held.control) > MAX_WAITING_PRESSES) waiting.shift()
  }

  /** Notes a control as held without counting a press: it went down before play began or resumed. */
  hold(held: Held): void {
    const seat = this.seatOf(held.device)
    if (seat === undefined) return
    this.used[seat]?.add(held.control)
    const isOther = ({ sourceId, control }: Held): boolean =>
      sourceId !== held.sourceId || control !== held.control
    this.held[seat] = [held, ...at(this.held, seat).filter(isOther)]
  }

  point(seat: number, pointer: number | undefined): void {
    this.pointers[seat] = pointer
    if (pointer !== undefined) this.used[seat]?.add('move')
  }

  release(sourceId: string): void {
    this.held = this.held.map((list) => list.filter((held) => held.sourceId !== sourceId))
  }

  forgetPresses(): void {
    this.waiting = this.waiting.map(() => [])
  }

  releaseAll(): void {
    this.held = this.held.map(() => [])
    this.forgetPresses()
  }

  /** True if somebody was playing with it. */
  disconnect(device: string): boolean {
    const seat = this.devices.indexOf(device)
    if (seat < 0) return this.lastUsed.includes(device)
    this.devices[seat] = undefined
    this.lostSeats.add(seat)
    return true
  }

  /** Catches up with pads that came and went while nobody was listening. */
  follow(connected: readonly string[]): void {
    for (const device of this.devices) if (device && !connected.includes(device)) this.disconnect(device)
    const pads = connected.filter(isPad)
    const ownFirst = [...pads.filter((device) => this.lastUsed.includes(device)), ...pads]
    for (const device of ownFirst) this.reclaim(device)
  }

  /** Seats a free pad in a lost seat, its own if that is one. True if there was one. */
  reclaim(device: string): boolean {
    const lost = [...this.lostSeats]
    const seat = lost.find((candidate) => this.lastUsed[candidate] === device) ?? lost[0]
    if (seat === undefined || this.devices.includes(device)) return false
    this.devices[seat] = this.lastUsed[seat] = device
    return this.lostSeats.delete(seat)
  }

  /** Once per tick: it uses up a press. */
  read(seat: number): SeatInput {
    const pressed = at(this.waiting, seat).shift()
    const held = at(this.held, seat).map(({ control }) => control)
    const lastPress = this.lastPresses[seat]
    if (lastPress) this.lastPresses[seat] = { ...lastPress, ticksAgo: lastPress.ticksAgo + 1 }
    return {
      pressed,
      active: pressed === undefined ? held : [pressed, ...held],
      lastPress,
      pointer: this.pointers[seat],
    }
  }
}
