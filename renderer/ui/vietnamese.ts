/** The five tones, as combining marks. */
export const TONES = {
  toneAcute: '\u0301',
  toneGrave: '\u0300',
  toneHook: '\u0309',
  toneTilde: '\u0303',
  toneDot: '\u0323',
} as const

const ANY_TONE = /\u0301|\u0300|\u0309|\u0303|\u0323/g

/** Puts a tone on the last vowel, in place of any that it has. The same tone again takes it off. */
export function withTone(text: string, tone: string): string {
  return text
    .normalize('NFD')
    .replace(/([aeiouy]\p{M}*)([^aeiouy]*)$/iu, (_, vowel: string, rest: string) => {
      return vowel.replace(ANY_TONE, '') + (vowel.includes(tone) ? '' : tone) + rest
    })
    .normalize('NFC')
}
