import { hertzOf, melody, type Note, type Sound } from '#renderer/audio/sound.ts'
import { jingle, slide } from '#renderer/audio/tunes.ts'
import { at } from '#shared/engine/basics.ts'

const knock = (hertz: number): Note => slide('triangle', hertz, hertz * 0.8, 0.08, 0.6)

export const SOUNDS = {
  serve: { notes: [{ wave: 'triangle', hertz: 300, toHertz: 760, seconds: 0.13 }] },
  countdown: { notes: [{ wave: 'sine', hertz: 990, seconds: 0.04, gain: 0.22 }] },
  wall: { notes: [{ wave: 'sine', hertz: 330, toHertz: 290, seconds: 0.04, gain: 0.28 }] },
  ceiling: { notes: [{ wave: 'sine', hertz: 440, toHertz: 390, seconds: 0.05, gain: 0.28 }] },
  platform: { notes: [knock(220)] },
  fastSlice: { notes: [knock(262), { wave: 'noise', hertz: 900, toHertz: 5200, seconds: 0.22, gain: 0.35 }] },
  backSlice: { notes: [knock(196), { wave: 'sine', hertz: 760, toHertz: 380, seconds: 0.12, gain: 0.3 }] },
  crack: {
    notes: [
      { wave: 'square', hertz: 1480, toHertz: 1400, seconds: 0.05, gain: 0.14 },
      { wave: 'sine', hertz: 2090, seconds: 0.16, gain: 0.2 },
      { wave: 'noise', hertz: 4000, seconds: 0.03, gain: 0.3 },
    ],
  },
  smash: {
    notes: [
      { wave: 'noise', hertz: 1800, toHertz: 300, seconds: 0.2, gain: 0.5 },
      { wave: 'sine', hertz: 150, toHertz: 55, seconds: 0.18, gain: 0.6 },
    ],
  },
  freeServeOffered: { notes: melody('A5 . D6 -', { wave: 'sine', beatSeconds: 0.08, gain: 0.35 }) },
  freeServe: { notes: [{ wave: 'sine', hertz: 1200, toHertz: 280, seconds: 0.25, gain: 0.4 }] },
  ballLost: {
    notes: [
      { wave: 'sawtooth', hertz: 330, toHertz: 50, seconds: 0.55, gain: 0.28 },
      { wave: 'noise', hertz: 700, toHertz: 120, seconds: 0.45, delay: 0.1, gain: 0.45 },
    ],
  },
  levelBegins: jingle('D5 . A4 D5 E5 . A5 -', 'D3 - - - A2 - D3 -', 0.075),
  levelCleared: jingle('A4 D5 F#5 E5 . B5 A5 . D6 - -', 'D3 - - G3 - - A3 - D3 - -', 0.095),
  won: jingle('D5 F#5 A5 - G5 B5 D6 - C#6 A5 E6 - D6 - - -', 'D3 - - - G3 - - - A3 - A2 - D3 - - -', 0.11),
  gameOver: jingle('. . . A4 - F4 G4 - E4 D4 - -', '. . . D3 - - A#2 - A2 D2 - -', 0.13),
} satisfies Record<string, Sound>

/** A combo climbs a five-note scale. */
const BREAKS = 'D5 E5 F#5 A5 B5 D6 E6 F#6 A6 B6'.split(' ').map((name): Sound => ({
  notes: [
    { wave: 'triangle', hertz: hertzOf(name), seconds: 0.12, gain: 0.45 },
    { wave: 'noise', hertz: 2600, toHertz: 1200, seconds: 0.06, gain: 0.22 },
  ],
}))

export function breakSound(combo: number): Sound {
  return at(BREAKS, Math.min(combo, BREAKS.length) - 1)
}
