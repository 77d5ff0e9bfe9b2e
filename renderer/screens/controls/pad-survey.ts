import { PAD } from '#renderer/input/controls.ts'
import {
  isActive,
  isHatAtRest,
  movedSource,
  type PadLayout,
  type PadReading,
} from '#renderer/input/pad-layout.ts'
import type { PadSource } from '#shared/data/settings.ts'

/** In the order asked. The first seven are needed to get round the menus and to pause. */
export const SURVEYED = [
  'dpadUp',
  'dpadDown',
  'dpadLeft',
  'dpadRight',
  'bottom',
  'right',
  'start',
  'left',
  'top',
  'leftShoulder',
  'rightShoulder',
  'select',
] as const
const NEEDED_COUNT = 7
const RELEASED_WITHIN = 0.3

function isSame(first: PadSource, second: PadSource): boolean {
  if ('button' in first) return 'button' in second && first.button === second.button
  return 'axis' in second && first.axis === second.axis && Math.abs(first.value - second.value) < 0.1
}

/** Learns a pad's layout from one press and release per control. */
export class PadSurvey {
  readonly layout: PadLayout = {}
  step = 0
  private restingAxes: number[] | undefined
  private pressed: PadSource | undefined

  get isDone(): boolean {
    return this.step >= SURVEYED.length
  }

  /** A control that the pad lacks is skipped by pressing one that it has been asked for already. */
  get canSkip(): boolean {
    return this.step >= NEEDED_COUNT
  }

  observe(reading: PadReading): void {
    if (!this.restingAxes) {
      // The press that opened the survey has to end first.
      if (!reading.buttons.some(({ pressed }) => pressed))
        this.restingAxes = reading.axes.map((value) => value ?? 0)
      return
    }
    // A hat reads 0 until its first press, so its true rest may only show now.
    reading.axes.forEach((value = 0, axis) => isHatAtRest(value) && this.restingAxes?.splice(axis, 1, value))
    this.pressed ??= movedSource(reading, this.restingAxes)
    if (!this.pressed) return
    const source =
      'axis' in this.pressed
        ? { ...this.pressed, rest: this.restingAxes[this.pressed.axis] ?? 0 }
        : this.pressed
    if (isActive(source, reading, RELEASED_WITHIN)) return
    this.pressed = undefined
    this.take(source)
  }

  private take(source: PadSource): void {
    const name = SURVEYED[this.step]
    const isUsed = Object.values(this.layout).some((other) => isSame(other, source))
    if (!name || (isUsed && !this.canSkip)) return
    if (!isUsed) this.layout[PAD[name]] = source
    this.step++
  }
}
