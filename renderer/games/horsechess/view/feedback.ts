import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, type Point } from '#shared/engine/basics.ts'
import { homeStepOf, type Colour } from '#shared/games/horsechess/board.ts'
import { kindOf } from '#shared/games/horsechess/moves.ts'
import { CAPTURE_POINTS, pointsFor } from '#shared/games/horsechess/scoring.ts'
import type { Event } from '#shared/games/horsechess/state.ts'
import { homeSound, SOUNDS } from '../sounds.ts'
import { placePoint } from '../sprites/layout.ts'
import type { Easel } from './easel.ts'

export type EventOf<Type> = Extract<Event, { type: Type }>

/** The sound, sparks and rumble of a move. choreography.ts calls these at the right moments. */
export class Feedback {
  constructor(
    private readonly easel: Easel,
    private readonly colours: readonly Colour[],
  ) {}

  land(event: EventOf<'moved'>): void {
    const { context } = this.easel
    const kind = kindOf(event)
    const point = placePoint(at(this.colours, event.seat), event.to)
    const [x] = this.easel.pixels(point)
    if (kind !== 'advance') this.sparkle(event.seat, point, 10)
    if (kind === 'arrive') context.play(SOUNDS.arrive, x)
    if (kind === 'enter' || kind === 'climb') {
      context.play(homeSound(kind, homeStepOf(event.to)), x)
      this.popPoints(point, pointsFor(event))
    }
  }

  kick({ seat, victim, from }: EventOf<'captured'>): void {
    const { easel } = this
    const point = placePoint(at(this.colours, victim.seat), from)
    easel.context.play(SOUNDS.capture, easel.pixels(point)[0])
    easel.context.effects.shake(easel.unit * 0.12)
    easel.context.rumble(seat, 0.3, 0.12)
    easel.context.rumble(victim.seat, 0.9, 0.3)
    this.sparkle(victim.seat, point, 26)
    this.popPoints(point, CAPTURE_POINTS)
  }

  sparkle(seat: number, point: Point, count: number): void {
    const { easel } = this
    const { effects, hues } = easel.context
    const colour = hues[at(this.colours, seat)]
    const reach = (easel.unit * Math.sqrt(count)) / 3
    effects.ring(...easel.pixels(point), { colour, radius: reach })
    effects.burst(...easel.pixels(point), {
      colour,
      count,
      reach,
      size: easel.unit * 0.2,
      fall: easel.unit * 0.3,
    })
  }

  popPoints({ x, y }: Point, points: number): void {
    const { easel } = this
    easel.context.effects.popup(...easel.pixels({ x, y: Math.max(y - 0.8, -5.8) }), {
      text: points > 0 ? `+${points}` : String(points),
      colour: points > 0 ? COLOURS.gold : COLOURS.danger,
      size: easel.unit * 0.7,
    })
  }
}
