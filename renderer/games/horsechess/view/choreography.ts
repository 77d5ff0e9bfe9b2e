import type { Sound } from '#renderer/audio/sound.ts'
import { FULL_TURN } from '#renderer/stage/paint.ts'
import { at, range } from '#shared/engine/basics.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { NEST, placeOf, type Colour, type Piece } from '#shared/games/horsechess/board.ts'
import { kindOf } from '#shared/games/horsechess/moves.ts'
import { CAPTURE_POINTS } from '#shared/games/horsechess/scoring.ts'
import type { Event, State } from '#shared/games/horsechess/state.ts'
import { hopSound, SOUNDS } from '../sounds.ts'
import { nestPoint, pathOf, placePoint } from '../sprites/layout.ts'
import type { Beat } from './beats.ts'
import type { Easel } from './easel.ts'
import type { EventOf, Feedback } from './feedback.ts'
import type { Herd, Leap } from './herd.ts'
import type { Trays } from './trays.ts'

/** At the normal speed. */
const SECONDS = {
  tumble: 0.55,
  read: 0.6,
  aim: 0.65,
  hop: 0.15,
  leap: 0.42,
  flight: 0.7,
  rest: 0.2,
  notice: 0.8,
  pass: 1.4,
}
const VICTORY_LEAPS = 5
const PLACE_LEAPS = 3

interface Cast {
  easel: Easel
  herd: Herd
  trays: Trays
  feedback: Feedback
  /** Lets the board and the panel show that an event has happened. */
  reveal(this: void, event: Event): void
}

/** Turns the events of one step into beats. `state` is the match after them. */
export class Choreography {
  constructor(
    private readonly cast: Cast,
    private readonly state: State,
  ) {}

  beats(events: readonly Event[]): Beat[] {
    const rest = events.at(-1)?.type === 'moved' ? SECONDS.rest : 0
    return [...events.flatMap((event) => this.beatsFor(event)), { seconds: rest }]
  }

  private beatsFor(event: Event): Beat[] {
    switch (event.type) {
      case 'rolledForOrder':
        return [this.tumble(event.seat, [event.die]), this.announce(event, SECONDS.read)]
      case 'wonOrder':
        return [this.announce(event, SECONDS.notice, SOUNDS.first)]
      case 'rolled':
        return [this.tumble(event.seat, event.dice), this.announce(event, SECONDS.rest / 2)]
      case 'moved':
        return this.move(event)
      case 'captured':
        return this.capture(event)
      case 'droppedDice':
        return [this.announce(event, this.isPerson(event.seat) ? SECONDS.pass : SECONDS.read, SOUNDS.noMove)]
      case 'earnedRoll':
        return [this.announce(event, SECONDS.notice, SOUNDS.again)]
      case 'won':
        return [
          this.announce(event, 0, SOUNDS.win),
          ...range(VICTORY_LEAPS).map((leap) => this.cheer(event.seat, leap)),
        ]
      case 'placed':
        return [
          this.announce(event, 0, SOUNDS.placed),
          ...range(PLACE_LEAPS).map((leap) => this.cheer(event.seat, leap)),
        ]
    }
  }

  private colourOf(seat: number): Colour {
    return at(this.state.colours, seat)
  }

  private isPerson(seat: number): boolean {
    return isPerson(at(this.cast.easel.context.seats, seat))
  }

  private announce(event: Event, seconds: number, sound?: Sound): Beat {
    const begin = (): void => {
      this.cast.reveal(event)
      if (sound) this.cast.easel.context.play(sound)
    }
    return { seconds, begin }
  }

  private tumble(seat: number, dice: readonly number[]): Beat {
    return {
      seconds: SECONDS.tumble,
      begin: () => this.cast.easel.context.play(SOUNDS.roll),
      update: (progress) => this.cast.trays.tumble(seat, dice, progress),
    }
  }

  private leap(piece: Piece, leap: Leap, seconds: number): Beat {
    return { seconds, update: (progress) => this.cast.herd.leap(piece, leap, progress) }
  }

  private move(event: EventOf<'moved'>): Beat[] {
    const { context } = this.cast.easel
    const kind = kindOf(event)
    const isLeap = kind === 'leave' || kind === 'climb'
    const hops = pathOf(event).flatMap((to, hop) => [
      this.leap(
        event,
        { from: to - 1, to, height: isLeap ? 0.9 : 0.35 },
        isLeap ? SECONDS.leap : SECONDS.hop,
      ),
      { begin: () => context.play(hopSound(hop)) },
    ])
    const setOff = (): void => {
      context.uiStore.setState({ aim: {} })
      if (kind === 'leave') context.play(SOUNDS.leave)
    }
    const land = (): void => {
      this.cast.reveal(event)
      this.cast.feedback.land(event)
    }
    return [...this.aim(event), { begin: setOff }, ...hops, { begin: land }]
  }

  /** A move that nobody has pointed at is shown before it is played, so that it is easy to follow. */
  private aim({ use, horse }: EventOf<'moved'>): Beat[] {
    const { uiStore } = this.cast.easel.context
    if (uiStore.getState().aim.horse === horse) return []
    return [{ seconds: SECONDS.aim, begin: () => uiStore.setState({ aim: { chosen: use, horse } }) }]
  }

  private capture(event: EventOf<'captured'>): Beat[] {
    const { feedback } = this.cast
    const { victim, from } = event
    const kick = (): void => {
      this.cast.reveal(event)
      feedback.kick(event)
    }
    const stall = placePoint(this.colourOf(victim.seat), NEST, victim.horse, this.state.rules.horses)
    return [
      { begin: kick },
      this.leap(victim, { from, to: NEST, height: 1.6, spin: 2 * FULL_TURN }, SECONDS.flight),
      { begin: () => feedback.popPoints(stall, -CAPTURE_POINTS), seconds: 2 * SECONDS.rest },
    ]
  }

  private cheer(seat: number, leap: number): Beat {
    const colour = this.colourOf(seat)
    const pieces = at(this.state.places, seat).map((_, horse) => ({ seat, horse }))
    return {
      seconds: SECONDS.leap,
      begin: () => this.cast.feedback.sparkle(seat, leap % 2 === 0 ? { x: 0, y: 0 } : nestPoint(colour), 60),
      update: (progress) => {
        for (const piece of pieces) {
          const place = placeOf(this.state, piece)
          this.cast.herd.leap(piece, { from: place, to: place, height: 0.5 }, progress)
        }
      },
    }
  }
}
