import { settings, updateSettings } from '#renderer/state/settings.ts'
import { MAX_KNOWN_PADS, type Settings } from '#shared/data/settings.ts'
import type { PadInfo } from './devices.ts'

export type PadFamily = Exclude<Settings['padGlyphs'], 'auto'>

/** By the maker's USB id or name. */
const FAMILIES: [PadFamily, RegExp][] = [
  ['playstation', /054c|playstation|dualshock|dualsense/i],
  ['nintendo', /057e|nintendo|joy-con|pro controller/i],
  ['xbox', /045e|xbox|xinput/i],
]

/** The browser's slot that each pad had last, by its number here. It is all that tells identical pads apart. */
const slots: number[] = []

const deviceOf = (number: number): string => `pad-${number}`

/** The browser numbers pads in the order that they wake. Here a model gets its own number back, and so its seat. */
export function nameDevice({ index, id }: { index: number; id: string }, taken: readonly string[]): string {
  const { knownPads } = settings()
  const free = [...knownPads.keys()].filter((number) => !taken.includes(deviceOf(number)))
  const own = free.filter((number) => knownPads[number] === id)
  const fresh = knownPads.length < MAX_KNOWN_PADS ? knownPads.length : (free.at(-1) ?? 0)
  const number = own.find((each) => slots[each] === index) ?? own[0] ?? fresh
  slots[number] = index
  if (knownPads[number] !== id) updateSettings({ knownPads: knownPads.toSpliced(number, 1, id) })
  return deviceOf(number)
}

/** Also for a pad that has gone. */
export function modelOf(device: string | undefined): PadInfo['id'] | undefined {
  return settings().knownPads.find((_, number) => deviceOf(number) === device)
}

export function familyOf(id: PadInfo['id']): PadFamily | undefined {
  return FAMILIES.find(([, pattern]) => pattern.test(id))?.[0]
}

/** Browsers add the maker's numbers in brackets. */
export function modelName(id: PadInfo['id']): string {
  return id.replace(/\s*\(.*\)$/, '') || id
}
