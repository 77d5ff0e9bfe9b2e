/** The buttons of the standard mapping. The left stick counts as the D-pad. */
export const PAD = {
  bottom: 0,
  right: 1,
  left: 2,
  top: 3,
  leftShoulder: 4,
  rightShoulder: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  dpadUp: 12,
  dpadDown: 13,
  dpadLeft: 14,
  dpadRight: 15,
} as const

/** One thing that a player can do, with its default bindings. */
export interface Control {
  label(): string
  /** Physical key codes: the first key set's, then the second's. */
  keys: readonly string[]
  buttons: readonly number[]
  /** For one that a solo mode adds to a shared scheme: it does without a default that the player uses for something else. */
  givesWay?: boolean
  /** Whoever has used one control of a group need not be taught the others. A mouse's moves are of the group `move`. */
  group?: string
}

/** Controls that are bound together. Games that share a scheme share the player's changes to it. */
export interface Scheme {
  id: string
  /** For a mode's own scheme. Otherwise it goes by its games' titles. */
  name?(): string
  controls: Readonly<Record<string, Control>>
  /** The control that a click presses. With one, the mouse steers too, through `pointer`. */
  click?: string
}

/** What a seat's devices say on one tick, as names of the scheme's controls. */
export interface SeatInput {
  /** A new press. Presses wait in line, one per tick, so a short tap or a quick pair is never lost. */
  pressed: string | undefined
  /** That press, then all that is held, latest first. */
  active: readonly string[]
  /** Where a finger or the mouse last was across the field, from 0 to 1. */
  pointer?: number
  /** The latest press, even if it has long been let go. */
  lastPress?: { control: string; ticksAgo: number }
  /** How far the left stick of the seat's pad leans, from -1 to 1. */
  tilt?: number
}
