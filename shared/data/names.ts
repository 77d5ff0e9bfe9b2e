export const MAX_NAME_LENGTH = 10

export type NameFault = 'empty' | 'too-long' | 'taken'

const graphemes = new Intl.Segmenter()

/** Without control characters and outer spaces, and with each accented letter in one standard form. */
export function tidyName(typed: string): string {
  return typed
    .replace(/(?![\s\u200d])[\p{Cc}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC')
}

/** The characters as a reader counts them: a letter with stacked accents is one. */
export function visibleCharacters(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment)
}

export function nameFault(typed: string, others: readonly string[] = []): NameFault | undefined {
  const name = tidyName(typed)
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return 'empty'
  // The second limit is for a few letters under hundreds of accents.
  if (visibleCharacters(name).length > MAX_NAME_LENGTH || name.length > 12 * MAX_NAME_LENGTH)
    return 'too-long'
  const isTaken = others.some((other) => tidyName(other).toLowerCase() === name.toLowerCase())
  return isTaken ? 'taken' : undefined
}

const keys = new Map<string, string>()

/** A name is a player's identity, whatever its case or the form of its accents. A default name is one in all languages. */
export function nameKey(name: string): string {
  let key = keys.get(name)
  if (key === undefined) {
    key = tidyName(name)
      .toLowerCase()
      .replace(/^người (?=([1-9]|1[0-2])$)/, 'player ')
    keys.set(name, key)
  }
  return key
}

export function isSameName(first: string, second: string): boolean {
  return nameKey(first) === nameKey(second)
}

/** The default name of a visitor, from 1 to 12. */
export function visitorName(number: number): string {
  return `Player ${number}`
}

/** Whether it stands for somebody who has not said who they are, as "Player 2" and "Người 1" do. */
export function isDefaultName(name: string): boolean {
  return /^(player ([1-9]|1[0-2]))?$/.test(nameKey(name))
}
