import type { Sound } from '#renderer/audio/sound.ts'
import type { PlayParts } from '#renderer/cabinet.ts'
import type { Part, View, ViewContext } from '#renderer/stage/view.ts'
import { at, maxBy } from '#shared/engine/basics.ts'
import { laneOptions, withHelp, type Race, type RaceEvent, type RaceState } from '#shared/engine/race.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import type { Box } from './layout.ts'

/** A sound that one lane has just made is not made again by another within this time. */
const ECHO_MS = 120

/** The first of those with the highest score. */
export function leadingLane(race: Race, state: RaceState, seats: readonly Seat[]): number {
  const { scores } = withHelp(race.standing(state), seats)
  return maxBy([...scores.keys()], (seat) => at(scores, seat))
}

/** So that several lanes are as loud as one. */
function quieter(sound: Sound, lanes: number): Sound {
  return {
    ...sound,
    notes: sound.notes.map((note) => ({ ...note, gain: (note.gain ?? 0.5) / Math.sqrt(lanes) })),
  }
}

interface Shown {
  part: Part
  view: View
  /** Of the lane's game, as last shown. */
  restarts: number
  frame: number
  hasMoved: boolean
}

/** One view made from several: each lane has the solo game's own, with its own effects and shake. */
export class RaceView implements View<RaceState, RaceEvent> {
  private readonly shown = new Map<number, Shown>()
  private readonly sounds = new WeakMap<Sound, { quiet: Sound; seat: number; at: number }>()
  private readonly heard: number[]
  private leader = 0

  /** `boxes` has the lanes that are on show, by seat. */
  constructor(
    private readonly context: ViewContext<unknown, unknown[]>,
    private readonly race: Race,
    private readonly solo: PlayParts,
    private readonly boxes: ReadonlyMap<number, Box>,
  ) {
    // Bots' lanes are silent while people play.
    const seats = [...boxes.keys()]
    const people = seats.filter((seat) => isPerson(at(context.seats, seat)))
    this.heard = people.length > 0 ? people : seats
  }

  show(state: RaceState): void {
    for (const seat of this.boxes.keys()) {
      const { restarts, frame, state: own } = at(state.lanes, seat)
      const earlier = this.shown.get(seat)
      const shown = earlier?.restarts === restarts ? earlier : this.open(seat, restarts)
      Object.assign(shown, { frame, hasMoved: true })
      shown.view.show(own)
    }
  }

  tick(state: RaceState, events: readonly RaceEvent[]): void {
    const leader = leadingLane(this.race, state, this.context.seats)
    this.leader = this.heard.includes(leader) ? leader : at(this.heard, 0)
    for (const [seat, shown] of this.shown) {
      const lane = at(state.lanes, seat)
      if (lane.restarts !== shown.restarts) {
        this.open(seat, lane.restarts).view.show(lane.state)
        continue
      }
      shown.hasMoved = lane.frame !== shown.frame
      shown.frame = lane.frame
      if (shown.hasMoved)
        shown.view.tick(
          lane.state,
          events.flatMap((each) => (each.lane === seat ? [each.event] : [])),
        )
    }
  }

  draw(state: RaceState, alpha: number, seconds: number): void {
    for (const [seat, { view, hasMoved }] of this.shown)
      view.draw(at(state.lanes, seat).state, hasMoved && state.ticksLeft > 0 ? alpha : 1, seconds)
  }

  destroy(): void {
    for (const { view } of this.shown.values()) view.destroy?.()
  }

  /** Each game of a lane gets a fresh view, since a view may keep what it has painted for a level. */
  private open(seat: number, restarts: number): Shown {
    const { context } = this
    const earlier = this.shown.get(seat)
    earlier?.view.destroy?.()
    earlier?.part.destroy()
    const { x = 0, y = 0, width = 1, height = 1 } = this.boxes.get(seat) ?? {}
    const part = context.divide({
      x: Math.round(x * context.width),
      y: Math.round(y * context.height),
      width: Math.round(width * context.width),
      height: Math.round(height * context.height),
    })
    const view = this.solo.createView({
      ...context,
      ...part.surface,
      options: laneOptions(context.options),
      seats: [at(context.seats, seat)],
      uiStore: context.uiStore[seat],
      play: (sound) => this.play(sound, seat, (x + width / 2) * context.width),
      rumble: (_seat, ...rumble) => context.rumble(seat, ...rumble),
    })
    const shown = { part, view, restarts, frame: 0, hasMoved: true }
    this.shown.set(seat, shown)
    return shown
  }

  /** From its lane's side. Only the leader's jingles and beats are heard, as they belong with the music. */
  private play(sound: Sound, seat: number, x: number): void {
    if (!this.heard.includes(seat) || (sound.channel === 'music' && seat !== this.leader)) return
    const [last, now] = [this.sounds.get(sound), performance.now()]
    if (last && last.seat !== seat && now - last.at < ECHO_MS) return
    const quiet = last?.quiet ?? quieter(sound, this.heard.length)
    this.sounds.set(sound, { quiet, seat, at: now })
    this.context.play(quiet, x)
  }
}
