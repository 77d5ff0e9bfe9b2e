import { sendDeviceEvent } from './devices.ts'

/** What a text field leaves to the menus. */
const LEAVES_A_FIELD = new Set(['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter', 'Escape'])

/** Keys that went down outside a text field: still held when one opens, they must not type into it. */
const heldForPlay = new Set<string>()

function isTyping(event: KeyboardEvent): boolean {
  const isInField = event.target instanceof HTMLInputElement && event.target.type === 'text'
  return isInField && (event.isComposing || !LEAVES_A_FIELD.has(event.code))
}

function onKeyDown(event: KeyboardEvent): void {
  if (isTyping(event)) {
    if (event.repeat && heldForPlay.has(event.code)) event.preventDefault()
    return
  }
  // Shortcuts are the window's. A modifier by itself can be bound like any key.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !/^(Control|Alt)/.test(event.code)) return
  heldForPlay.add(event.code)
  const source = { kind: 'key', code: event.code } as const
  if (sendDeviceEvent({ type: event.repeat ? 'repeat' : 'press', source })) event.preventDefault()
}

/** Keys are read by their place on the keyboard, so WASD is the same four keys in every layout. */
export function watchKeyboard(): void {
  window.addEventListener('keydown', onKeyDown)
  window.addEventListener('keyup', ({ code }) => {
    heldForPlay.delete(code)
    sendDeviceEvent({ type: 'release', source: { kind: 'key', code } })
  })
  // A key that comes up in another window is never reported.
  window.addEventListener('blur', () => {
    heldForPlay.clear()
    sendDeviceEvent({ type: 'release-all' })
  })
}
