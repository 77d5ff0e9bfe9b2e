import { melody, type Note, type Sound } from '#renderer/audio/sound.ts'
import { duet, slide } from '#renderer/audio/tunes.ts'
import { range } from '#shared/engine/basics.ts'

const tune = duet({ wave: 'square', gain: 0.16 }, { wave: 'triangle', gain: 0.45, beats: 2 })

function chime(beatSeconds: number, score: string, wave: Note['wave'] = 'triangle', gain = 0.4): Sound {
  return { notes: melody(score, { wave, beatSeconds, gain }) }
}

/** A clock turns red, and is heard, for so many seconds before it runs out. */
export const WARNING_SECONDS = 10

export const SOUNDS = {
  newLevel: tune('D5 . F5 A5 G5 . E5 G5 F5 A5 C6 A5 D6 - -', 'D3 D3 C3 C3 F3 A3 D3 -', 0.11),
  tryAgain: tune('A4 . D5 . F5 E5 A5 -', 'D3 F3 A3 -', 0.11),
  cleared: tune('F5 A5 C6 A5 G5 A#5 D6 A#5 C6 - E6 - F6 - - -', 'F3 A3 G3 A#3 C4 C3 F3 -', 0.09),
  gameOver: tune('A4 - G4 F4 E4 - C#4 - D4 - - -', 'D3 A#2 A2 A2 D2 -', 0.16),
  /** Two bites, played in turn. */
  bites: [
    { notes: [slide('triangle', 520, 260, 0.08, 0.35)] },
    { notes: [slide('triangle', 290, 580, 0.08, 0.35)] },
  ],
  energizer: { notes: [slide('sawtooth', 110, 660, 0.35, 0.2), slide('sine', 220, 1320, 0.35, 0.3)] },
  ghostEaten: {
    notes: [slide('noise', 900, 3000, 0.1, 0.3), ...chime(0.05, 'D5 A5 D6 F#6 A6 -', 'square', 0.18).notes],
  },
  ghostRevived: { notes: [slide('sine', 180, 420, 0.22, 0.25)] },
  fruitAppeared: chime(0.07, 'E6 B6', 'sine', 0.25),
  fruitEaten: chime(0.06, 'G5 E5 C6 G6 -'),
  extraLife: chime(0.08, 'C6 G6 E6 C7 . G6 C7 -', 'square', 0.16),
  caught: { notes: [slide('noise', 1400, 200, 0.25, 0.5), slide('square', 180, 70, 0.25, 0.25)] },
  fold: {
    notes: range(7).map((turn) =>
      slide('triangle', 740 * 0.82 ** turn, 880 * 0.82 ** turn, 0.15, 0.4, turn * 0.165),
    ),
  },
  halfCleared: chime(0.05, 'G5 B5 D6 G6 -', 'square', 0.14),
  carving: { notes: [slide('noise', 300, 2600, 0.9, 0.16), slide('sawtooth', 70, 280, 0.9, 0.1)] },
  passageDug: { notes: [slide('noise', 1800, 700, 0.06, 0.42)] },
  wallBuilt: { notes: [slide('sine', 190, 110, 0.06, 0.2)] },
  dotsLaid: chime(0.04, 'C6 D6 E6 G6 A6 C7', 'sine', 0.2),
  paceRose: chime(0.06, 'D5 G5 . G5 D6 -', 'sawtooth', 0.13),
  chained: chime(0.05, 'A5 C#6 E6 A6 E6 A6 -', 'square', 0.16),
  streakRose: chime(0.04, 'E6 G6 B6', 'triangle', 0.25),
  streakBroken: { notes: [slide('square', 220, 110, 0.14, 0.14)] },
  clock: chime(0.07, 'A6', 'square', 0.12),
  finish: tune('D5 F#5 A5 D6 . A5 D6 - - -', 'D3 A3 F#3 D3 -', 0.11),
  pop: { notes: [slide('sine', 300, 1200, 0.09, 0.45), slide('noise', 2500, 5000, 0.06, 0.2)] },
} satisfies Record<string, Sound | Sound[]>

/** One bar of each interlude's tune. They are played a bar at a time, so that skipping one also ends its music. */
export const INTERLUDE_BARS: readonly (readonly Sound[])[] = [
  [
    tune('C5 . E5 . G5 F#5 G5 .', 'C3 G3 C3 G3', 0.125),
    tune('A5 . F5 . D5 C#5 D5 .', 'F3 A3 G3 B2', 0.125),
    tune('E5 G5 C6 G5 A5 B5 C6 .', 'C3 E3 G3 C3', 0.125),
  ],
  [
    tune('G4 . B4 . D5 . G5 .', 'G2 D3 G2 D3', 0.125),
    tune('A4 . C5 . E5 . A5 .', 'A2 E3 A2 E3', 0.125),
    tune('B5 A5 F#5 D5 E5 F#5 G5 .', 'D3 A2 D3 G2', 0.125),
  ],
  [
    tune('E4 . . G4 . . A#4 .', 'E2 . E2 .', 0.125),
    tune('B4 . . A#4 . . G4 .', 'E2 . F2 .', 0.125),
    tune('E5 G#5 B5 E6 C#6 B5 E6 .', 'E3 G#3 A3 E3', 0.125),
  ],
]

/** The pulse under the play, two beats in turn. `urgency` rises from 0 to 1 as the dots run out, or the pace rises. */
export function pulse(mood: 'hunted' | 'hunting' | 'eyes', beat: number, urgency: number): Sound {
  const low = (beat % 2 === 0 ? 98 : 110) * (1 + urgency / 2)
  const notes = {
    hunted: slide('triangle', low, low * 1.06, 0.16, 0.22),
    hunting: slide('sine', 330, beat % 2 === 0 ? 494 : 220, 0.2, 0.26),
    eyes: slide('sine', 1500, 900, 0.14, 0.16),
  }
  return { channel: 'music', notes: [notes[mood]] }
}
