import { FONTS } from './tokens.ts'

/** A canvas does not wait for a font, so each subset is loaded before anything is painted. */
export function loadFonts(): Promise<unknown> {
  const faces = [`1em ${FONTS.display}`, `500 1em ${FONTS.text}`, `700 1em ${FONTS.text}`]
  return Promise.allSettled(faces.map((face) => document.fonts.load(face, 'AĀệ')))
}
