import type { Container } from 'pixi.js'
import type { Sound } from '#renderer/audio/sound.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import type { Point, Size } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { Fruit } from '#shared/games/pacman/levels.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { Event, State } from '#shared/games/pacman/state.ts'
import type { Sprites } from '../sprites/index.ts'
import type { Camera } from './camera.ts'
import type { Feedback } from './feedback.ts'
import type { Places } from './motion.ts'
import type { Scenery } from './scenery.ts'

/** What differs between the modes' views. */
export interface Look<Own extends State = State> {
  size(options: Options): Size
  createScenery(context: ViewContext, camera: Camera, sprites: Sprites, state: Own): Scenery
  /** Drawn over the figures. */
  createMarkers?(sprites: Sprites, seats: readonly Seat[]): Markers<Own>
  pacManSeat(state: Own): number
  /** Where players steer some ghosts, the others have no colour of their own. */
  hasPlainGhosts?: boolean
  /** In place of the level's one fruit. */
  fruits?(state: Own): { fruit: Fruit; place: Point }[]
  /** On the clock, while one is running. */
  ticksLeft(state: Own): number
  /** From 0 to 1. The pulse rises with it. */
  urgency(state: Own): number
  /** The music then hurries. */
  isNearEnd(state: Own): boolean
  /** The last banner in the maze. With none, the maze has no banners at all. */
  ending?(): string
  endSound: Sound
  /** To the mode's own events. */
  react?(feedback: Feedback, state: Own, event: Event): void
}

export interface Markers<Own extends State = State> {
  container: Container
  draw(state: Own, places: Places): void
}
