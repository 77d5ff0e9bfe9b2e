import { isReserved } from './bindings.ts'
import { sendDeviceEvent, useDevices } from './devices.ts'
import { isStale } from './stale-presses.ts'

/** What a text field leaves to the menus. */
const LEAVES_A_FIELD = new Set(['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter', 'Escape'])

function isTyping(event: KeyboardEvent): boolean {
  const isInField = document.activeElement?.matches('input[type="text"]') ?? false
  return isInField && (event.isComposing || !LEAVES_A_FIELD.has(event.code))
}

/** Modifiers that went down as one of the player's controls. They make no shortcuts. */
const boundModifiers = new Set<string>()

export function isShortcut({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (metaKey || isReserved(code) || (altKey && code === 'Enter')) return true
  const isModifying = (name: string): boolean =>
    !code.startsWith(name) && ![...boundModifiers].some((bound) => bound.startsWith(name))
  return (ctrlKey && isModifying('Control')) || (altKey && isModifying('Alt'))
}

function onKeyDown(event: KeyboardEvent): void {
  const { code, repeat, timeStamp } = event
  if (isTyping(event)) {
    if (useDevices.getState().lastPad) useDevices.setState({ lastPad: undefined })
    if (isStale(code, repeat, timeStamp)) event.preventDefault()
    return
  }
  // A shortcut is not sent on, but is noted as a press: it may open a dialog, which ignores keys that were in use.
  if (isShortcut(event)) return void isStale(code, repeat, timeStamp)
  if (!sendDeviceEvent({ type: repeat ? 'repeat' : 'press', source: { kind: 'key', code } }, timeStamp))
    return
  event.preventDefault()
  if (!repeat && /^(Control|Alt)/.test(code)) boundModifiers.add(code)
}

/** Keys are read by their place on the keyboard, so WASD is the same four keys in every layout. */
export function watchKeyboard(): void {
  window.addEventListener('keydown', onKeyDown)
  window.addEventListener('keyup', ({ code }) => {
    boundModifiers.delete(code)
    sendDeviceEvent({ type: 'release', source: { kind: 'key', code } })
  })
  // A key that comes up in another window is never reported.
  window.addEventListener('blur', () => {
    boundModifiers.clear()
    sendDeviceEvent({ type: 'release-all' })
  })
}
