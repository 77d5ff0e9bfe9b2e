export const MAX_LEVEL_BYTES = 1_000_000

// A level's name is its file's, so it must suit every system that the data folder may be copied to.
const MAX_NAME_BYTES = 200
/** What some system forbids in a file's name, or takes for a device or a hidden file. */
const UNSAFE_NAME = /[<>:"/\\|?*\p{Cc}\p{Cs}]|^\.|^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/iu

export function isLevelName(name: string): boolean {
  return (
    name.trim() !== '' && !UNSAFE_NAME.test(name) && new TextEncoder().encode(name).length <= MAX_NAME_BYTES
  )
}

/** Windows and macOS take names that differ only in case for one file. */
export function isSameLevelName(first: string, second: string): boolean {
  return first.normalize().toLowerCase() === second.normalize().toLowerCase()
}
