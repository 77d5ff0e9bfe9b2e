import { useEffect, useRef } from 'react'
import { matchesOf } from '#renderer/input/bindings.ts'
import type { Scheme } from '#renderer/input/controls.ts'
import { KEY_SETS, onDeviceEvent } from '#renderer/input/devices.ts'
import type { Play } from '#renderer/play/play.ts'
import { settings } from '#renderer/state/settings.ts'
import { useHasDialog } from '#renderer/ui/dialogs.tsx'
import { clamp } from '#shared/engine/basics.ts'
import { isLocal } from '#shared/engine/seat.ts'

const MOUSE = 'mouse'
const BUTTONS = { main: 0, secondary: 2 }
/** Less is a knock on the desk, and does not take over from keys or a pad. */
const TAKEOVER_PIXELS = 12

interface Mouse {
  /** From 0 to 1 across the field, while the mouse steers. */
  across?: number
  isCaptured?: boolean
}

/** Refused now and then, as just after Esc. The mouse then steers uncaptured until the next click. */
function capture(field: HTMLElement): void {
  if (!document.pointerLockElement) Promise.resolve(field.requestPointerLock()).catch(() => {})
}

/** Returns what ends it. The mouse goes with the first person who has no pad of their own. */
function steerByMouse(
  play: Play,
  scheme: Scheme,
  field: HTMLElement,
  mouse: Mouse,
): (() => void) | undefined {
  const { inputs } = play.session
  const deviceOf = (seat: number): string => inputs.devices[seat] ?? KEY_SETS[0]
  const hasKeys = (seat: number): boolean => KEY_SETS.some((keys) => keys === deviceOf(seat))
  const seat = play.plan.seats.findIndex((person, index) => isLocal(person) && hasKeys(index))
  const { click } = scheme
  if (seat < 0 || click === undefined) return undefined
  let travel = 0

  const point = (across: number | undefined): void => {
    mouse.across = across
    inputs.point(seat, across)
    field.style.cursor = across === undefined ? '' : 'none'
    travel = 0
  }
  const follow = ({ clientX, movementX }: MouseEvent): void => {
    const { left, width } = (field.querySelector(`[data-lane='${seat}']`) ?? field).getBoundingClientRect()
    const captured = (mouse.across ?? 0.5) + movementX / width
    point(clamp(document.pointerLockElement ? captured : (clientX - left) / width, 0, 1))
  }
  const onMove = (event: MouseEvent): void => {
    travel += Math.abs(event.movementX)
    if (mouse.across !== undefined || travel >= TAKEOVER_PIXELS) follow(event)
  }
  const onDown = (event: MouseEvent): void => {
    if (event.button === BUTTONS.secondary) return play.pause()
    if (event.button !== BUTTONS.main || (event.target instanceof Element && event.target.closest('button')))
      return
    follow(event)
    inputs.press({ sourceId: MOUSE, device: deviceOf(seat), control: click })
    capture(field)
  }
  const onCaptureChange = (): void => {
    // A browser keeps to itself the Esc that frees the pointer.
    if (!document.pointerLockElement) play.pause()
    else mouse.isCaptured = true
  }

  const listening = new AbortController()
  const { signal } = listening
  window.addEventListener('mousemove', onMove, { signal })
  window.addEventListener('mousedown', onDown, { signal })
  window.addEventListener('mouseup', () => inputs.release(MOUSE), { signal })
  document.addEventListener('pointerlockchange', onCaptureChange, { signal })
  const stopYielding = onDeviceEvent((event) => {
    const matches = event.type === 'press' ? matchesOf(settings(), scheme, event.source) : []
    if (
      matches.some(({ control, device }) => control !== click && device === (inputs.devices[seat] ?? device))
    )
      point(undefined)
  })
  if (mouse.isCaptured && mouse.across !== undefined) capture(field)
  return () => {
    listening.abort()
    stopYielding()
    inputs.release(MOUSE)
    document.exitPointerLock()
  }
}

/** For a scheme with a `click`. A click also captures the pointer, so that it can't wander off the window. */
export function usePlayMouse(play: Play): void {
  const mouse = useRef<Mouse>({})
  const isCovered = useHasDialog() || (play.standstill?.cause ?? 'count-in') !== 'count-in'
  const scheme = play.session.parts.controls?.scheme
  useEffect(() => {
    const field = document.querySelector<HTMLElement>('.play .field')
    return isCovered || !scheme || !field ? undefined : steerByMouse(play, scheme, field, mouse.current)
  }, [play, scheme, isCovered])
  // The right button pauses. A browser opens its own menu after that, when the steering has already ended.
  useEffect(() => {
    if (scheme?.click === undefined) return undefined
    const listening = new AbortController()
    window.addEventListener('contextmenu', (event) => event.preventDefault(), listening)
    return () => listening.abort()
  }, [scheme])
}
