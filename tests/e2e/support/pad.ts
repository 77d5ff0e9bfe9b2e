import type { Page } from 'playwright-core'
import { Player, untilUnguarded, type Input } from './player.ts'

interface FakePad {
  id: string
  index: number
  connected: boolean
  mapping: string
  axes: number[]
  buttons: { pressed: boolean; value: number }[]
  /** Changes still to show, one per poll, so that the page sees each however busy it is. */
  script: (() => void)[]
  rumbles: number
  vibrationActuator: { playEffect(): Promise<unknown> }
}

declare global {
  interface Window {
    fakePads?: (FakePad | null)[]
  }
}

type Change = { button: number; pressed: boolean } | { axis: number; value: number }

const STANDARD = { up: 12, down: 13, left: 14, right: 15, confirm: 0, back: 1, pause: 9, rewind: 8 }
const HAT = { up: -1, right: -3 / 7, down: 1 / 7, left: 5 / 7 } as Partial<Record<Input, number>>
const HAT_AXIS = 9
const HAT_REST = 9 / 7

export interface PadModel {
  id?: string
  index?: number
  /** A pad without the standard mapping, whose D-pad is one axis. */
  hasHat?: boolean
}

/** A pad that the page reads through the Gamepad API, as it would a real one. */
export class Pad extends Player {
  private readonly model: Required<PadModel>

  constructor(page: Page, { id = 'Test pad', index = 0, hasHat = false }: PadModel = {}) {
    super(page)
    this.model = { id, index, hasHat }
  }

  /** As in a browser, it appears with its first button down. */
  async plugIn(first: Input = 'confirm') {
    await this.page.evaluate(
      ({ id, index, hasHat, firstButton }) => {
        const pads = (window.fakePads ??= [null, null, null, null])
        navigator.getGamepads = () => {
          for (const each of pads) each?.script.shift()?.()
          return pads as unknown as Gamepad[]
        }
        const pad: FakePad = {
          id,
          index,
          connected: true,
          mapping: hasHat ? '' : 'standard',
          axes: Array.from({ length: hasHat ? 10 : 4 }, () => 0),
          buttons: Array.from({ length: hasHat ? 12 : 17 }, (_, button) => ({
            pressed: button === firstButton,
            value: 0,
          })),
          script: [],
          rumbles: 0,
          vibrationActuator: { playEffect: async () => ++pad.rumbles },
        }
        pads[index] = pad
        window.dispatchEvent(new Event('gamepadconnected'))
      },
      { ...this.model, firstButton: STANDARD[first] },
    )
    // Long enough that the next pad's first press is no echo of this one's.
    const release = { button: STANDARD[first], pressed: false }
    await this.apply(release, release, release)
    return this
  }

  unplug() {
    return this.page.evaluate((index) => void (window.fakePads![index] = null), this.model.index)
  }

  rumbles() {
    return this.page.evaluate((index) => window.fakePads![index]!.rumbles, this.model.index)
  }

  hold(input: Input) {
    return this.apply(this.changeFor(input, true))
  }

  release(input: Input) {
    return this.apply(this.changeFor(input, false))
  }

  async mash(...inputs: Input[]) {
    await this.apply(
      ...inputs.flatMap((input) => [this.changeFor(input, true), this.changeFor(input, false)]),
    )
  }

  async press(...inputs: Input[]) {
    for (const input of inputs) {
      await this.untilHeard(STANDARD[input])
      await this.mash(input)
    }
  }

  async pressButton(button: number) {
    await this.untilHeard(button)
    await this.apply({ button, pressed: true }, { button, pressed: false })
  }

  lean(x: number, y: number) {
    return this.apply({ axis: 0, value: x }, { axis: 1, value: y })
  }

  private untilHeard(button: number) {
    // Without the standard mapping, there is no telling which button the page takes it for.
    return untilUnguarded(this.page, this.model.hasHat ? undefined : `:${button}`)
  }

  private changeFor(input: Input, pressed: boolean): Change {
    const hat = this.model.hasHat ? HAT[input] : undefined
    return hat === undefined
      ? { button: STANDARD[input], pressed }
      : { axis: HAT_AXIS, value: pressed ? hat : HAT_REST }
  }

  private apply(...changes: Change[]) {
    return this.page.evaluate(
      ([index, list]) =>
        new Promise<void>((seen) => {
          const pad = window.fakePads![index]!
          for (const change of list) {
            // Each lasts three polls, since the pad set-up polls too.
            const show = () => {
              if ('axis' in change) pad.axes[change.axis] = change.value
              else pad.buttons[change.button]!.pressed = change.pressed
            }
            pad.script.push(show, show, show)
          }
          // In a task of its own: amid the page's work, a collection may take the promise before its answer is sent.
          pad.script.push(() => setTimeout(seen))
        }),
      [this.model.index, changes] as const,
    )
  }
}
