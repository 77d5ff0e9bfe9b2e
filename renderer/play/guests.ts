import type { PlayParts } from '#renderer/cabinet.ts'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { at } from '#shared/engine/basics.ts'
import type { Input, Source } from '#shared/engine/match-loop.ts'
import type { Run } from '#shared/engine/run.ts'
import { isGuest, type Seat } from '#shared/engine/seat.ts'
import type { Guest, Pause, PlayMessage } from '#shared/party/protocol.ts'
import type { Controller } from './controller.ts'
import { People } from './people.ts'

interface GuestSeat {
  seat: number
  device: string
  name: string
  /** Their presses wait in line just as those at this computer do. */
  person: People
  isHere: boolean
  /** Plays while they are away. */
  bot?: Controller
}

function isMissing({ isHere, bot }: GuestSeat): boolean {
  return !isHere && !bot
}

/** Whoever passes the run on to the guests' screens. */
export interface Audience {
  onInput(input: Input): void
  onTick(events: readonly unknown[]): void
  /** The run went back in time. */
  onJump(): void
}

/** Gives the actions of a party's guests. In a real-time game it never waits, so a slow guest delays nobody. */
export class Guests implements Controller {
  audience: Audience | undefined
  private readonly seated: GuestSeat[]
  private pausedBy: GuestSeat | undefined

  constructor(
    private readonly run: Run,
    private readonly controls: PlayParts['controls'],
  ) {
    const { seats } = run.setup
    this.seated = seats.flatMap(({ device = '', name }, seat) => {
      if (!isGuest(at(seats, seat))) return []
      const alone = seats.map((_, other): Seat => ({ kind: other === seat ? 'person' : 'outside', name }))
      return {
        seat,
        device,
        name,
        person: new People(run, new SeatInputs(alone, []), controls),
        isHere: false,
      }
    })
  }

  readonly source: Source = (seat, isToAct) => {
    const guest = this.seated.find((candidate) => candidate.seat === seat)
    if (guest && isToAct && isMissing(guest)) return undefined
    return (guest?.bot ?? guest?.person)?.source(seat, isToAct)
  }

  get isAnySeated(): boolean {
    return this.seated.length > 0
  }

  get botSeats(): number[] {
    return this.seated.flatMap(({ seat, bot }) => (bot ? [seat] : []))
  }

  /** Why the run must stand still for the guests, if it must. */
  get pause(): (Pause & { cause: 'away' | 'guest' }) | undefined {
    const names = this.awaited.map(({ name }) => name)
    if (names.length > 0) return { cause: 'away', names }
    return this.pausedBy && { cause: 'guest', names: [this.pausedBy.name] }
  }

  /** Nobody waits for a guest whose turn it is not, or who is out of the round. */
  private get awaited(): GuestSeat[] {
    return this.seated.filter((guest) => isMissing(guest) && this.run.standing.toAct.includes(guest.seat))
  }

  private get controllers(): Controller[] {
    return this.seated.flatMap(({ person, bot }) => (bot ? [person, bot] : [person]))
  }

  plays(seat: number): boolean {
    return this.seated.some((guest) => guest.seat === seat)
  }

  /** Whoever is back has their seat again at once. Whoever is away holds nothing down. */
  follow(guests: readonly Guest[]): void {
    for (const guest of this.seated) {
      guest.isHere = guests.some(({ device, isAway }) => device === guest.device && !isAway)
      if (guest.isHere) {
        guest.bot?.end?.().catch(() => {})
        guest.bot = undefined
      } else {
        guest.person.inputs.releaseAll()
        if (guest === this.pausedBy) this.resume()
      }
    }
  }

  /** Gives each awaited guest's seat to a bot. */
  seatBots(createBot: (seat: number) => Controller): void {
    for (const guest of this.awaited) guest.bot = createBot(guest.seat)
  }

  resume(): void {
    this.pausedBy = undefined
  }

  /** A guest acts for their own seat, and a watcher for none. */
  hear(device: string, message: PlayMessage): void {
    const guest = this.seated.find((candidate) => candidate.device === device)
    if (!guest) return
    const { inputs } = guest.person
    switch (message.type) {
      case 'press':
        if (!Object.hasOwn(this.controls?.scheme.controls ?? {}, message.control)) return
        inputs.release(message.control)
        return inputs.press({ control: message.control, sourceId: message.control, device })
      case 'release':
        return inputs.release(message.control)
      case 'point':
        return inputs.point(guest.seat, message.x ?? undefined)
      case 'move':
        return this.isPossible(guest.seat, message)
          ? guest.person.submit(guest.seat, message.action)
          : undefined
      case 'pause':
        this.pausedBy ??= guest
        return
      case 'resume':
        return this.resume()
      case 'sync':
        // A page that starts afresh holds nothing, and its releases may have been lost with the old line.
        return inputs.releaseAll()
    }
  }

  /** Taps that were made while the run stood still don't count. */
  forgetPresses(): void {
    for (const { person } of this.seated) person.inputs.forgetPresses()
  }

  prepare(): void {
    for (const { bot } of this.seated) bot?.prepare?.()
  }

  onInput(input: Input): void {
    for (const controller of this.controllers) controller.onInput(input)
    this.audience?.onInput(input)
  }

  onTick(events: readonly unknown[]): void {
    this.audience?.onTick(events)
  }

  forget(): void {
    for (const controller of this.controllers) controller.forget()
    this.audience?.onJump()
  }

  async end(): Promise<void> {
    await Promise.all(this.seated.map(async ({ bot }) => bot?.end?.()))
  }

  /** In a turn-based game, a move counts only on the tick that the guest saw. In real time it is always a little late. */
  private isPossible(seat: number, { action, tick }: { action: string; tick: number }): boolean {
    const { standing } = this.run
    const isOnTime =
      this.run.pace !== 'turn-based' || (tick === this.run.tick && standing.toAct.includes(seat))
    return isOnTime && this.run.commands(seat).includes(action)
  }
}
