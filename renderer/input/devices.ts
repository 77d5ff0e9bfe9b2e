import { create } from 'zustand'
import { isStale } from './stale-presses.ts'

/** A key, or a button of the standard mapping on a pad. */
export type Source = { kind: 'key'; code: string } | { kind: 'button'; button: number; pad: PadInfo }

export interface PadInfo {
  /** What seats know it by. A pad that comes back has the same. */
  device: string
  /** The model. Bindings are stored by it, and identical pads share it. */
  id: string
  isStandard: boolean
}

export type DeviceEvent =
  | { type: 'press' | 'repeat' | 'release'; source: Source }
  /** A pad appears with its first press, and `buttons` are those that are down. */
  | { type: 'connect'; pad: PadInfo; buttons: number[] }
  | { type: 'disconnect'; pad: PadInfo }
  | { type: 'release-all' }

/** Returning true keeps the event from the listeners that were added earlier. */
export type DeviceListener = (event: DeviceEvent) => boolean | void

export const KEY_SETS = ['keys-0', 'keys-1'] as const

/** `lastPad` is set while a pad is the device last used. */
export const useDevices = create<{ pads: PadInfo[]; lastPad: PadInfo | undefined }>(() => ({
  pads: [],
  lastPad: undefined,
}))

export function idOf(source: Source): string {
  return source.kind === 'key' ? source.code : `${source.pad.device}:${source.button}`
}

const held = new Map<string, Source>()

/** What is down now, whichever screen it went down on, oldest first. */
export function heldSources(): Source[] {
  return [...held.values()]
}

function followHeld(event: DeviceEvent): void {
  if (event.type === 'press' || event.type === 'repeat') held.set(idOf(event.source), event.source)
  else if (event.type === 'release') held.delete(idOf(event.source))
  else if (event.type === 'release-all') held.clear()
}

const listeners: DeviceListener[] = []

export function onDeviceEvent(listener: DeviceListener): () => void {
  listeners.push(listener)
  return () => void listeners.splice(listeners.indexOf(listener), 1)
}

/** True if a listener took the event. */
export function sendDeviceEvent(event: DeviceEvent, at = performance.now()): boolean {
  followHeld(event)
  if (event.type === 'press') {
    const lastPad = event.source.kind === 'button' ? event.source.pad : undefined
    if (lastPad !== useDevices.getState().lastPad) useDevices.setState({ lastPad })
  }
  const isDown = event.type === 'press' || event.type === 'repeat'
  if (isDown && isStale(idOf(event.source), event.type === 'repeat', at)) return true
  return listeners.toReversed().some((listener) => listener(event) === true)
}

export function connectedDevices(): string[] {
  return [...KEY_SETS, ...useDevices.getState().pads.map((pad) => pad.device)]
}
