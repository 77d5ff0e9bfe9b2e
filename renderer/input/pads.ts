import { settings } from '#renderer/state/settings.ts'
import { sendDeviceEvent, useDevices, type PadInfo } from './devices.ts'
import { buttonsDown, GUESSED_LAYOUT } from './pad-layout.ts'

const POLL_MS = 16
const FIRST_REPEAT_MS = 380
const REPEAT_MS = 110

interface Watched {
  info: PadInfo
  down: Set<number>
  /** The button pressed last repeats while it is held, as a key does. */
  repeating?: { button: number; dueAt: number }
}

const watched = new Map<string, Watched>()
let timer: ReturnType<typeof setInterval> | undefined

function connectedPads(): Map<string, Gamepad> {
  const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true)
  return new Map(pads.map((pad) => [`pad-${pad.index}`, pad]))
}

export function readPad(device: string): Gamepad | undefined {
  return connectedPads().get(device)
}

function standardButtons(pad: Gamepad, before: Set<number>): Set<number> {
  const { padLayouts, deadZone } = settings()
  const layout = padLayouts[pad.id] ?? (pad.mapping === 'standard' ? undefined : GUESSED_LAYOUT)
  return buttonsDown(pad, { layout, deadZone: deadZone / 100, before })
}

function announce(type: 'connect' | 'disconnect', pad: PadInfo): void {
  const pads = [...watched.values()].map(({ info }) => info)
  useDevices.setState(({ lastPad }) => ({
    pads,
    lastPad: type === 'connect' ? pad : pads.find((other) => other === lastPad),
  }))
  sendDeviceEvent({ type, pad })
}

function sendChanges(entry: Watched, down: Set<number>): void {
  const before = entry.down
  const send = (type: 'press' | 'repeat' | 'release', button: number): void =>
    void sendDeviceEvent({ type, source: { kind: 'button', button, pad: entry.info } })
  entry.down = down
  for (const button of before) if (!down.has(button)) send('release', button)
  // Pads keep talking to a window that is not in front.
  if (!document.hasFocus()) return
  const now = performance.now()
  for (const button of down) {
    if (before.has(button)) continue
    entry.repeating = { button, dueAt: now + FIRST_REPEAT_MS }
    send('press', button)
  }
  const { repeating } = entry
  if (!repeating || !down.has(repeating.button) || now < repeating.dueAt) return
  repeating.dueAt = now + REPEAT_MS
  send('repeat', repeating.button)
}

/** Runs on a timer while a pad is connected, and before each frame of a game. */
export function pollPads(): void {
  if (timer === undefined) return
  const pads = connectedPads()
  for (const [device, { info }] of watched) {
    if (pads.get(device)?.id === info.id) continue
    watched.delete(device)
    announce('disconnect', info)
  }
  for (const [device, pad] of pads) {
    const entry = watched.get(device)
    if (entry) {
      sendChanges(entry, standardButtons(pad, entry.down))
      continue
    }
    // A pad appears with its first press, which must not also confirm something.
    const info = { device, id: pad.id, isStandard: pad.mapping === 'standard' }
    watched.set(device, { info, down: standardButtons(pad, new Set()) })
    announce('connect', info)
  }
  if (pads.size === 0) stopPolling()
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
