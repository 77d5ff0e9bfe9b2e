import type { PadSource } from '#shared/data/settings.ts'
import { PAD } from './controls.ts'

/** The part of a `Gamepad` that changes. */
export interface PadReading {
  /** With a gap where an axis is to be ignored. */
  axes: readonly (number | undefined)[]
  buttons: readonly { pressed: boolean }[]
}

/** By standard button number. */
export type PadLayout = Record<string, PadSource>

/** A hat is one axis: -1 is up, each step of 2/7 an eighth of a turn clockwise, and its rest is above 1. */
const HAT_STEP = 2 / 7
const HAT_REST = 9 / 7
const USUAL_HAT_AXIS = 9
/** How much further the stick must lean another way before its direction changes. */
const STICK_STICKINESS = 1.25
const CAPTURE_TRAVEL = 0.5

export function isHatAtRest(value: number): boolean {
  return value > 1.05
}

function isHatNear(value: number, wanted: number): boolean {
  // Exactly 0 is a hat that has sent nothing yet.
  if (value === 0 || isHatAtRest(value)) return false
  const eighthsApart = Math.round(Math.abs(value - wanted) / HAT_STEP)
  return eighthsApart <= 1 || eighthsApart === 7
}

export function isActive(source: PadSource, reading: PadReading, deadZone: number): boolean {
  if ('button' in source) return reading.buttons[source.button]?.pressed ?? false
  const value = reading.axes[source.axis]
  if (value === undefined) return false
  if (isHatAtRest(source.rest)) return isHatNear(value, source.value)
  return (value - source.rest) / (source.value - source.rest) > deadZone
}

/** For a pad that has not been set up: enough to reach the set-up. */
export const GUESSED_LAYOUT: PadLayout = {
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 8, 9].map((button) => [button, { button }])),
  ...Object.fromEntries(
    [PAD.dpadUp, PAD.dpadRight, PAD.dpadDown, PAD.dpadLeft].map((button, quarter) => [
      button,
      { axis: USUAL_HAT_AXIS, rest: HAT_REST, value: -1 + 2 * quarter * HAT_STEP },
    ]),
  ),
}

/** The D-pad button that the left stick stands for: one at a time, so that a diagonal never flickers. */
function stickButton(reading: PadReading, deadZone: number, before: ReadonlySet<number>): number | undefined {
  const [x = 0, y = 0] = reading.axes
  if (Math.max(Math.abs(x), Math.abs(y)) <= deadZone) return undefined
  const across = x < 0 ? PAD.dpadLeft : PAD.dpadRight
  const along = y < 0 ? PAD.dpadUp : PAD.dpadDown
  const weight = (button: number): number => (before.has(button) ? STICK_STICKINESS : 1)
  return Math.abs(x) * weight(across) > Math.abs(y) * weight(along) ? across : along
}

/** The standard buttons that are down. A pad with the standard mapping has no layout. */
export function buttonsDown(
  reading: PadReading,
  {
    layout,
    deadZone,
    before,
  }: { layout: PadLayout | undefined; deadZone: number; before: ReadonlySet<number> },
): Set<number> {
  const down = new Set<number>()
  if (layout) {
    for (const [button, source] of Object.entries(layout)) {
      if (isActive(source, reading, deadZone)) down.add(Number(button))
    }
  } else {
    reading.buttons.forEach(({ pressed }, button) => pressed && down.add(button))
  }
  const isStickInLayout = Object.values(layout ?? {}).some((source) => 'axis' in source && source.axis <= 1)
  const stick = isStickInLayout ? undefined : stickButton(reading, deadZone, before)
  return stick === undefined ? down : down.add(stick)
}

/** The control that has moved from its rest, if any. Not all rest at 0: triggers rest at -1, and hats above 1. */
export function movedSource(reading: PadReading, restingAxes: readonly number[]): PadSource | undefined {
  const button = reading.buttons.findIndex(({ pressed }) => pressed)
  if (button >= 0) return { button }
  for (const [axis, value] of reading.axes.entries()) {
    const rest = restingAxes[axis] ?? 0
    if (value === undefined || isHatAtRest(value)) continue
    if (isHatAtRest(rest)) return { axis, rest, value }
    if (Math.abs(value - rest) > CAPTURE_TRAVEL) return { axis, rest, value: Math.sign(value - rest) }
  }
  return undefined
}
