import { settings } from '#renderer/state/settings.ts'
import { sendDeviceEvent, useDevices, type DeviceEvent, type PadInfo } from './devices.ts'
import { buttonsDown, GUESSED_LAYOUT, type PadReading } from './pad-layout.ts'
import { PadPresses } from './pad-mirrors.ts'
import { nameDevice } from './pad-names.ts'
import { RestingAxes } from './resting-axes.ts'

const POLL_MS = 16
const FIRST_REPEAT_MS = 380
const REPEAT_MS = 110
/** An axis that stays still stops repeating, and later counts as let go. A player may well hold it for a while. */
const STILL_MS = { repeats: 2500, held: 8000 }

interface Watched {
  id: string
  axes: RestingAxes
  presses: PadPresses
  /** Set once the pad is announced to the arcade. A pad that only mirrors another never is. */
  info?: PadInfo
  /** What the arcade takes to be down. */
  down: ReadonlySet<number>
  /** The button pressed last repeats while it is held, as a key does. */
  repeating?: { button: number; dueAt: number }
}

/** By the browser's index. */
const watched = new Map<number, Watched>()
let timer: ReturnType<typeof setInterval> | undefined

const clock = { real: 0, now: 0 }

/** A clock that skips stalls of the page. A stall would make a tap repeat, and a mirrored pad's presses seem its own. */
function advanceClock(): number {
  const real = performance.now()
  clock.now += Math.min(real - clock.real, 1.5 * POLL_MS)
  clock.real = real
  return clock.now
}

function connectedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true)
}

export function readPad(device: string): Gamepad | undefined {
  return connectedPads().find(({ index }) => watched.get(index)?.info?.device === device)
}

/** How far a pad's left stick leans, from -1 to 1. It needs half the dead zone that a direction does. */
export function tiltOf(device: string): number {
  const pad = readPad(device)
  if (pad?.mapping !== 'standard') return 0
  const [x = 0] = watched.get(pad.index)?.axes.movedSince(pad.axes, clock.now - STILL_MS.held) ?? []
  const deadZone = settings().deadZone / 200
  return (Math.sign(x) * Math.max(0, Math.abs(x) - deadZone)) / (1 - deadZone)
}

function standardButtons(pad: Gamepad, axes: PadReading['axes'], before: ReadonlySet<number>): Set<number> {
  const { padLayouts, deadZone } = settings()
  const layout = padLayouts[pad.id] ?? (pad.mapping === 'standard' ? undefined : GUESSED_LAYOUT)
  return buttonsDown({ axes, buttons: pad.buttons }, { layout, deadZone: deadZone / 100, before })
}

function announce(event: Extract<DeviceEvent, { pad: PadInfo }>): void {
  const pads = [...watched.values()].flatMap(({ info }) => info ?? [])
  useDevices.setState(({ lastPad }) => ({
    pads,
    lastPad: event.type === 'connect' ? event.pad : pads.find((other) => other === lastPad),
  }))
  sendDeviceEvent(event)
}

function connect(pad: Gamepad, entry: Watched): void {
  const taken = useDevices.getState().pads.map(({ device }) => device)
  entry.info = { device: nameDevice(pad, taken), id: pad.id, isStandard: pad.mapping === 'standard' }
  // A pad appears with its first press, which must not also confirm something.
  entry.down = entry.presses.down
  announce({ type: 'connect', pad: entry.info, buttons: [...entry.down] })
}

function send({ info: pad }: Watched, type: 'press' | 'repeat' | 'release', button: number): void {
  if (pad) sendDeviceEvent({ type, source: { kind: 'button', button, pad } })
}

function sendChanges(entry: Watched, down: ReadonlySet<number>, now: number): void {
  const before = entry.down
  entry.down = down
  for (const button of before) if (!down.has(button)) send(entry, 'release', button)
  // Pads keep talking to a window that is not in front.
  if (!document.hasFocus()) return
  for (const button of down) {
    if (before.has(button)) continue
    entry.repeating = { button, dueAt: now + FIRST_REPEAT_MS }
    send(entry, 'press', button)
  }
}

function sendRepeat(pad: Gamepad, entry: Watched, now: number): void {
  const { repeating, axes, down } = entry
  if (!repeating || !down.has(repeating.button) || now < repeating.dueAt || !document.hasFocus()) return
  repeating.dueAt = now + REPEAT_MS
  const moving = axes.movedSince(pad.axes, now - STILL_MS.repeats)
  if (standardButtons(pad, moving, down).has(repeating.button)) send(entry, 'repeat', repeating.button)
}

function forgetGone(pads: readonly Gamepad[], now: number): void {
  for (const [index, entry] of watched) {
    if (pads.some((pad) => pad.index === index && pad.id === entry.id)) continue
    watched.delete(index)
    sendChanges(entry, new Set(), now)
    if (entry.info) announce({ type: 'disconnect', pad: entry.info })
  }
}

function read(pad: Gamepad, now: number): { pad: Gamepad; entry: Watched; isNew: boolean } {
  const known = watched.get(pad.index)
  const entry = known ?? { id: pad.id, axes: new RestingAxes(), presses: new PadPresses(), down: new Set() }
  watched.set(pad.index, entry)
  entry.axes.note(pad.axes, now)
  // On a new pad every axis counts, since moving the stick may be what made it appear.
  const axes = known ? entry.axes.movedSince(pad.axes, now - STILL_MS.held) : pad.axes
  entry.presses.note(standardButtons(pad, axes, entry.presses.down), now)
  return { pad, entry, isNew: !known }
}

/** Runs on a timer while a pad is connected, and before each frame of a game. */
export function pollPads(): void {
  if (timer === undefined) return
  const now = advanceClock()
  const connected = connectedPads()
  const pads = connected.filter(({ id }) => !settings().padsOff.includes(id))
  forgetGone(pads, now)
  const readings = pads.map((pad) => read(pad, now))
  const all = readings.map(({ entry }) => entry.presses)
  for (const { pad, entry, isNew } of readings) {
    const { presses } = entry
    const firstOwn = presses.judge(all, now)
    if (!entry.info) {
      // A new pad may be a mirror of another, so it connects only when no pad is pressed, or on a press of its own.
      const isIdle = isNew && all.every(({ down }) => down.size === 0)
      if (presses.isOwn || isIdle) connect(pad, entry)
    } else if (presses.isOwn) {
      sendChanges(entry, firstOwn === undefined ? presses.down : new Set([...presses.down, firstOwn]), now)
      sendRepeat(pad, entry, now)
    }
  }
  if (connected.length === 0) stopPolling()
}

function stopPolling(): void {
  clearInterval(timer)
  timer = undefined
}

function startPolling(): void {
  timer ??= setInterval(pollPads, POLL_MS)
  pollPads()
}

/** Chromium polls for pads, at a cost, for as long as a page listens. So only a window in front does. */
export function watchPads(): void {
  const listen = (): void => {
    window.addEventListener('gamepadconnected', startPolling)
    if (watched.size > 0) startPolling()
  }
  const rest = (): void => {
    stopPolling()
    window.removeEventListener('gamepadconnected', startPolling)
  }
  window.addEventListener('focus', listen)
  window.addEventListener('blur', rest)
  document.addEventListener('visibilitychange', () => (document.hidden ? rest() : listen()))
  listen()
}

export function rumblePad(device: string, strength: number, seconds: number): void {
  const magnitude = Math.min(1, (strength * settings().rumble) / 100)
  if (magnitude === 0) return
  const effect = { duration: seconds * 1000, strongMagnitude: magnitude, weakMagnitude: magnitude }
  // Some pads have no motor, and some refuse. Play goes on either way.
  const actuator: GamepadHapticActuator | null | undefined = readPad(device)?.vibrationActuator
  actuator?.playEffect('dual-rumble', effect).catch(() => {})
}
