import { getNextFocus } from '@bbc/tv-lrud-spatial'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { settings } from '#renderer/state/settings.ts'
import { DY, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { menuMatch } from './bindings.ts'
import { onDeviceEvent, type DeviceEvent, type Source } from './devices.ts'
import type { Arrival } from './guard.ts'
import { watchDoubleClicks } from './stale-presses.ts'

export type MenuAction = Direction | 'confirm' | 'back'

/** Returning true keeps the action from moving the focus or pressing the focused button. */
export type MenuHandler = (action: MenuAction, from: { device: string; source: Source }) => boolean | void

/** A screen or a dialog. Only the top one takes input. */
export interface MenuLayer {
  element: HTMLElement | null
  depth: number
  handlers: Set<MenuHandler>
  onBack: (() => void) | undefined
  guard: Arrival | undefined
  /** Where the focus returns to. */
  lastFocused?: HTMLElement
}

export const menuLayers = new Set<MenuLayer>()

const ARROW_KEY_CODES = { LEFT: 37, UP: 38, RIGHT: 39, DOWN: 40 } as const
const FOCUSABLE = 'button:not(:disabled):not([tabindex="-1"]), input:not([tabindex="-1"]), [tabindex="0"]'

export function topLayer(): MenuLayer | undefined {
  return [...menuLayers].sort((first, second) => first.depth - second.depth).at(-1)
}

/** Puts the focus into the top layer if it is not there. True if it was there already. */
export function ensureFocus(): boolean {
  const { element, lastFocused } = topLayer() ?? {}
  const focused = document.activeElement
  if (!element || (element.contains(focused) && !focused?.matches(':disabled'))) return true
  const candidates = [
    lastFocused,
    ...element.querySelectorAll<HTMLElement>('[data-autofocus]'),
    ...element.querySelectorAll<HTMLElement>(FOCUSABLE),
  ]
  for (const candidate of candidates) {
    if (!candidate || candidate.matches(':disabled')) continue
    candidate.focus()
    if (document.activeElement === candidate) break
  }
  return false
}

/** Past the top of a menu is its bottom, and the other way round. */
function farEnd(from: HTMLElement, direction: Direction, scope: HTMLElement): HTMLElement | null {
  if (DY[direction] === 0) return null
  const passed = new Set([from])
  for (const element of passed) {
    const next = getNextFocus(element, ARROW_KEY_CODES[OPPOSITE[direction]], scope)
    if (next) passed.add(next)
  }
  return passed.size > 1 ? ([...passed].at(-1) ?? null) : null
}

function perform(action: MenuAction, layer: MenuLayer, isRepeat: boolean): void {
  if (action === 'back') {
    if (layer.onBack) playSound(MENU_SOUNDS.back)
    return layer.onBack?.()
  }
  const focused = document.activeElement
  if (!ensureFocus() || !(focused instanceof HTMLElement) || !layer.element) return
  if (action === 'confirm') return focused.click()
  const next =
    getNextFocus(focused, ARROW_KEY_CODES[action], layer.element) ??
    (isRepeat ? null : farEnd(focused, action, layer.element))
  if (!next) return
  next.focus({ preventScroll: true })
  next.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  playSound(MENU_SOUNDS.move)
}

function onEvent(event: DeviceEvent): boolean {
  if (event.type !== 'press' && event.type !== 'repeat') return false
  const isNumpadEnter = event.source.kind === 'key' && event.source.code === 'NumpadEnter'
  const source: Source = isNumpadEnter ? { kind: 'key', code: 'Enter' } : event.source
  const match = menuMatch(settings(), source)
  const layer = topLayer()
  if (!match || !layer) return false
  const action = match.control as MenuAction
  if (event.type === 'repeat' && !(action in ARROW_KEY_CODES)) return true
  const isHandled = [...layer.handlers]
    .reverse()
    .some((handler) => handler(action, { device: match.device, source }))
  if (!isHandled) perform(action, layer, event.type === 'repeat')
  return true
}

/** Tab goes round the top layer. Past its end lies the browser's address bar, which would take the game's keys. */
function onTab(event: KeyboardEvent): void {
  const element = topLayer()?.element
  const isPlainTab = event.code === 'Tab' && !event.ctrlKey && !event.altKey && !event.metaKey
  if (!isPlainTab || event.defaultPrevented || !element) return
  event.preventDefault()
  // A guest's Safari has `checkVisibility` only from 17.4.
  const stops = [...element.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) => stop.getClientRects().length > 0 && getComputedStyle(stop).visibility === 'visible',
  )
  const index = stops.findIndex((stop) => stop === document.activeElement)
  stops.at(event.shiftKey ? Math.max(0, index) - 1 : (index + 1) % stops.length)?.focus()
}

/** An element that is removed or disabled takes the focus with it, and no event says so. */
function watchFocus(): void {
  window.addEventListener('focusin', ({ target }) => {
    const layer = topLayer()
    if (target instanceof HTMLElement && layer?.element?.contains(target)) layer.lastFocused = target
  })
  const changes = { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] }
  new MutationObserver(ensureFocus).observe(document.body, changes)
}

/** Keys and pads move the real focus, and so does the mouse, so there is only ever one highlight. */
export function watchMenus(): void {
  onDeviceEvent(onEvent)
  watchDoubleClicks()
  watchFocus()
  window.addEventListener('keydown', onTab)
  window.addEventListener('pointermove', ({ target, movementX, movementY }) => {
    if (!(target instanceof Element) || (movementX === 0 && movementY === 0)) return
    const isTyping = document.activeElement?.matches('input[type="text"]')
    if (!isTyping) target.closest<HTMLElement>(FOCUSABLE)?.focus({ preventScroll: true })
  })
  window.addEventListener('mousedown', (event) => {
    const isOnNothing = event.target instanceof Element && !event.target.closest(`${FOCUSABLE}, pre`)
    if (isOnNothing) event.preventDefault()
  })
}
