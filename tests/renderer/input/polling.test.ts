import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { settingsSchema } from '#shared/data/settings.ts'

let settings = settingsSchema.parse({})
vi.mock('#renderer/state/settings.ts', () => ({
  settings: () => settings,
  updateSettings: (changes: object) => Object.assign(settings, changes),
}))

type FakePad = ReturnType<typeof plugIn>
let pads: unknown[]
let events: string[]

beforeEach(async () => {
  vi.resetModules()
  vi.useFakeTimers()
  settings = settingsSchema.parse({})
  pads = []
  events = []
  const documentElement = { removeAttribute: () => {} }
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hasFocus: () => true, documentElement }))
  vi.stubGlobal('navigator', { getGamepads: () => pads })
  const { onDeviceEvent, idOf } = await import('#renderer/input/devices.ts')
  onDeviceEvent((event) => {
    if ('pad' in event) events.push(`${event.type} ${event.pad.device}`)
    else if ('source' in event) events.push(`${event.type} ${idOf(event.source)}`)
  })
  ;(await import('#renderer/input/pads.ts')).watchPads()
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const wait = (ms: number) => vi.advanceTimersByTime(ms)
const heard = () => events.splice(0).filter((event) => !event.startsWith('release'))

function plugIn(index: number, id: string) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
  const pad = { index, id, connected: true, mapping: 'standard', axes: [0, 0], buttons }
  pads[index] = pad
  return pad
}

/** Each pad presses a frame after the one before. */
function tap(button: number, ...together: FakePad[]) {
  for (const pressed of [true, false]) {
    for (const pad of together) {
      pad.buttons[button]!.pressed = pressed
      window.dispatchEvent(new Event('gamepadconnected'))
      wait(16)
    }
    wait(100)
  }
}

describe('two pads', () => {
  it('are one from the first press if they mirror each other, whichever is quicker', () => {
    const [real, mirror] = [plugIn(0, 'DualShock'), plugIn(1, 'Xbox')]
    tap(0, real, mirror)
    tap(13, real, mirror)
    tap(13, mirror, real)
    expect(heard()).toEqual(['connect pad-0', 'press pad-0:13', 'press pad-0:13'])
  })

  it('are one though the page stalls between their presses, and a tap then does not repeat', () => {
    const [real, mirror] = [plugIn(0, 'DualShock'), plugIn(1, 'Xbox')]
    tap(0, real, mirror)
    real.buttons[13]!.pressed = true
    wait(16)
    const stalled = performance.now.bind(performance)
    vi.stubGlobal('performance', { now: () => stalled() + 500 })
    tap(13, mirror, real)
    expect(heard()).toEqual(['connect pad-0', 'press pad-0:13'])
  })

  it('are two though their players press together, once each has pressed alone', () => {
    const [first, second] = [plugIn(0, 'DualShock'), plugIn(1, 'Xbox')]
    tap(0, first, second)
    tap(0, second)
    tap(13, first, second)
    expect(heard()).toEqual(['connect pad-0', 'connect pad-1', 'press pad-0:13', 'press pad-1:13'])
  })

  it('keep their names when they wake in the other order', () => {
    tap(0, plugIn(0, 'Xbox'))
    tap(0, plugIn(1, 'DualShock'))
    pads = []
    wait(100)
    heard()
    tap(0, plugIn(0, 'DualShock'))
    tap(0, plugIn(1, 'Xbox'))
    expect(heard()).toEqual(['connect pad-1', 'connect pad-0'])
  })

  it('have the names that they had on another day, and an identical pad gets a new one', () => {
    settings.knownPads = ['Xbox', 'DualShock']
    for (const [index, id] of ['DualShock', 'DualShock', 'Xbox'].entries()) tap(0, plugIn(index, id))
    expect(heard()).toEqual(['connect pad-1', 'connect pad-2', 'connect pad-0'])
    expect(settings.knownPads).toEqual(['Xbox', 'DualShock', 'DualShock'])
  })
})

it('stops hearing an axis that rests at its end, until it moves', () => {
  const pad = plugIn(0, 'Pedals')
  tap(0, pad)
  pad.axes[1] = 1
  wait(3000)
  expect(heard()).toContain('repeat pad-0:13')
  pad.axes[1] = 0.98
  wait(60_000)
  expect(events.splice(0)).toEqual(['release pad-0:13'])
  pad.axes[1] = -1
  wait(50)
  expect(heard()).toEqual(['press pad-0:12'])
})

it('hears nothing of a pad that is switched off', () => {
  const pad = plugIn(0, 'Wheel')
  tap(0, pad)
  settings.padsOff = ['Wheel']
  tap(13, pad)
  expect(heard()).toEqual(['connect pad-0', 'disconnect pad-0'])
  settings.padsOff = []
  wait(50)
  tap(13, pad)
  expect(heard()).toEqual(['connect pad-0', 'press pad-0:13'])
})
