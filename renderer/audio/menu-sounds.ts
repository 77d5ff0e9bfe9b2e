import { melody, type Sound } from './sound.ts'

export const MENU_SOUNDS = {
  move: { notes: [{ wave: 'sine', hertz: 880, seconds: 0.02, gain: 0.25 }] },
  change: { notes: [{ wave: 'triangle', hertz: 660, toHertz: 740, seconds: 0.04, gain: 0.35 }] },
  confirm: { notes: melody('E5 B5', { wave: 'triangle', beatSeconds: 0.05, gain: 0.4 }) },
  back: { notes: melody('B4 E4', { wave: 'triangle', beatSeconds: 0.05, gain: 0.4 }) },
  refuse: { notes: [{ wave: 'square', hertz: 140, seconds: 0.12, gain: 0.2 }] },
  join: { notes: melody('C5 G5 C6', { wave: 'square', beatSeconds: 0.06, gain: 0.2 }) },
  count: { notes: [{ wave: 'sine', hertz: 587, seconds: 0.09 }] },
  bell: {
    notes: [0, 0.22, 0.44].flatMap((delay) =>
      [1319, 3640].map((hertz) => ({ wave: 'sine' as const, hertz, delay, seconds: 0.7, gain: 400 / hertz })),
    ),
  },
  feat: { notes: melody('G5 C6 E6 G6 - -', { wave: 'triangle', beatSeconds: 0.06, gain: 0.4 }) },
  trophy: {
    channel: 'music',
    notes: [
      ...melody('G5 C6 E6 G6 . E6 G6 - C7 - - -', { wave: 'triangle', beatSeconds: 0.08, gain: 0.4 }),
      ...melody('C4 - E4 - G4 - - - C5 - - -', { wave: 'sine', beatSeconds: 0.08, gain: 0.35 }),
    ],
  },
  topScore: {
    channel: 'music',
    notes: [
      ...melody('D5 F#5 A5 . G5 B5 D6 . E6 - F#6 - - -', { wave: 'square', beatSeconds: 0.09, gain: 0.25 }),
      ...melody('D3 - - - G3 - - - A3 - D4 - - -', { wave: 'triangle', beatSeconds: 0.09 }),
    ],
  },
} satisfies Record<string, Sound>
