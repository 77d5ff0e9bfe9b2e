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
