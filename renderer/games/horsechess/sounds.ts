import { hertzOf, melody, type Note, type Sound } from '#renderer/audio/sound.ts'
import { duet, slide } from '#renderer/audio/tunes.ts'

/** The tunes keep to five notes, as a zither's do. */
const SCALE = ['C5', 'D5', 'F5', 'G5', 'A5', 'C6', 'D6']

const pluck = (score: string, beatSeconds: number, gain = 0.4): Note[] =>
  melody(score, { wave: 'triangle', beatSeconds, gain })

const fanfare = duet({ wave: 'triangle', gain: 0.45 }, { wave: 'sine', gain: 0.4 })

/** Wood on wood. */
function knock(hertz: number, delay = 0, gain = 0.35): Note[] {
  return [
    { wave: 'noise', hertz: hertz * 3, seconds: 0.025, delay, gain },
    { wave: 'sine', hertz, toHertz: hertz * 0.7, seconds: 0.06, delay, gain },
  ]
}

export const SOUNDS = {
  roll: {
    notes: [0, 0.05, 0.11, 0.16, 0.24, 0.31, 0.41].flatMap((delay, bounce) =>
      knock(bounce % 2 === 0 ? 920 : 1180, delay, 0.3 - 0.03 * bounce),
    ),
  },
  first: { notes: pluck('G4 C5 D5 G5 -', 0.09) },
  // A whinny: a rise, then a shaking fall.
  leave: {
    notes: [
      { wave: 'sawtooth', hertz: 620, toHertz: 1240, seconds: 0.09, gain: 0.15 },
      ...[1240, 1130, 1010, 880, 760].map((hertz, shake) =>
        slide('sawtooth', hertz, hertz * 0.8, 0.055, 0.15 - 0.018 * shake, 0.09 + 0.055 * shake),
      ),
    ],
  },
  capture: {
    notes: [
      { wave: 'noise', hertz: 900, toHertz: 200, seconds: 0.14, gain: 0.6 },
      { wave: 'sine', hertz: 170, toHertz: 55, seconds: 0.2, gain: 0.7 },
      { wave: 'triangle', hertz: 1300, toHertz: 260, seconds: 0.5, delay: 0.1, gain: 0.22 },
    ],
  },
  arrive: { notes: pluck('D5 A5 -', 0.08) },
  noMove: { notes: pluck('F4 D4 -', 0.1, 0.25) },
  again: { notes: pluck('A5 . A5 D6', 0.06) },
  placed: fanfare('D5 F5 G5 - A5 - D6 - -', 'D3 - - - G3 - D3 - -', 0.12),
  win: fanfare('D5 F5 G5 - A5 G5 A5 C6 D6 - A5 C6 D6 - - -', 'D3 - - - F3 - - - G3 - A3 - D3 - - -', 0.13),
} satisfies Record<string, Sound>

/** Hoofbeats, clip and clop, rising a little along the way. */
export function hopSound(hop: number): Sound {
  return { notes: knock((hop % 2 === 0 ? 520 : 410) + 14 * hop) }
}

/** The higher the step, the higher it ends. Entering runs up the whole scale. */
export function homeSound(kind: 'enter' | 'climb', step: number): Sound {
  const run = SCALE.slice(kind === 'enter' ? 0 : step - 1, step + 1)
  const bell: Note = {
    wave: 'sine',
    hertz: 2 * hertzOf(run.at(-1) ?? 'C5'),
    seconds: 0.4,
    delay: 0.07 * (run.length - 1),
    gain: 0.2,
  }
  return { notes: [...pluck(run.join(' '), 0.07), bell] }
}
