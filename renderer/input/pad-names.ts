import type { PadInfo } from './devices.ts'

/** The browser's slot and the model of each pad that has been seen, by its number here. */
const known: { index: number; id: string }[] = []

const deviceOf = (number: number): string => `pad-${number}`

/** The browser numbers pads in the order that they wake. Here a model gets its own number back, and so its seat. */
export function nameDevice({ index, id }: { index: number; id: string }, taken: readonly string[]): string {
  const free = [...known.entries()].filter(
    ([number, pad]) => pad.id === id && !taken.includes(deviceOf(number)),
  )
  const [number] = free.find(([, pad]) => pad.index === index) ?? free[0] ?? [known.length]
  known[number] = { index, id }
  return deviceOf(number)
}

/** Also for a pad that has gone. */
export function modelOf(device: string | undefined): PadInfo['id'] | undefined {
  return known.find((_, number) => deviceOf(number) === device)?.id
}

/** Browsers add the maker's numbers in brackets. */
export function modelName(id: PadInfo['id']): string {
  return id.replace(/\s*\(.*\)$/, '') || id
}
