function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : undefined
}

/** The first two bytes tell. */
export function isUtf16(bytes: Uint8Array): boolean {
  return utf16Of(bytes) !== undefined
}

/**
 * Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or Windows' old code page.
 * Every reader of a player's files starts here.
 */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes)
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Without `stream`, some versions of Node read it as Latin-1, which has no € or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}
