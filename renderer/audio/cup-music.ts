import type { Tune } from './score.ts'

/** A parade in G major. The motif is a fanfare up the chord, and each answer lands a step higher. */
export const PARADE: Tune = {
  title: 'Lap of Honour',
  scale: 'G A B C D E F#',
  beatsPerMinute: 116,
  beatsPerBar: 4,
  decibels: -1,
  parts: {
    melody: { instrument: 'chip', pan: -0.1 },
    flute: { instrument: 'flute', decibels: -3, pan: 0.3 },
    keys: { instrument: 'keys', from: 'G3', line: '. x . x . x o x', pan: -0.3 },
    bass: { instrument: 'roundBass', from: 'E2', line: '1 . 5 . 1 . 5 . | 1 . 5 . 8 . 5 .' },
    kick: { instrument: 'kick', line: 'x . x .', decibels: -3 },
    snare: { instrument: 'snare', line: '. . x . . . x o | . . x . . o x o', decibels: -6 },
    hat: { instrument: 'hat', line: 'x o x o x o x o', decibels: -5, pan: 0.35 },
  },
  sections: {
    theme: {
      chords: 'G | G | C | D | G | Em | Am | D',
      melody: `G4 . G4 B4 D5 - G5 - | D5 - B4 D5 G5 - . . | E5 . E5 G5 E5 - C5 - | D5 - - - A4 - . .
             | G4 . G4 B4 D5 - G5 - | E5 - B4 E5 G5 - . . | A5 . A5 G5 E5 - C5 - | D5 - F#5 - A5 - . .`,
    },
    answer: {
      chords: 'G | G | C | D | Em | C | Am D | G',
      melody: `G4 . G4 B4 D5 - G5 - | B5 - G5 D5 B4 - . . | C5 . E5 G5 C6 - G5 - | A5 - - - F#5 - . .
             | G5 . G5 F#5 E5 - B4 - | C5 - E5 G5 E5 - . . | A5 - E5 C5 D5 - F#5 - | G5 - - - - - . .`,
      flute: '. | D5 | E5 | D5 | B4 | G4 | C5 A4 | B4',
    },
    trio: {
      chords: 'C | C | G | G | Am | Em | Am7 | D7',
      flute: `E5 - - - G5 - E5 - | C5 - - - . . E5 F#5 | G5 - - - D5 - B4 - | D5 - - - - - . .
            | C5 - - - E5 - A5 - | G5 - - - E5 - . . | A5 - G5 - E5 - C5 - | D5 - - - F#5 - . .`,
      keys: '1 5 8 5',
      bass: '1 - 5 -',
      snare: '.',
    },
    return: {
      chords: 'G | Bm | C | D | Em | C | Am D | G',
      melody: `G4 . G4 B4 D5 - G5 - | F#5 - D5 F#5 B5 - . . | G5 . G5 E5 C5 - E5 - | F#5 - A5 - D5 - . .
             | E5 . E5 G5 B5 - G5 - | C6 - G5 E5 G5 - . . | A5 - C6 - A5 - F#5 - | G5 - - - . . . .`,
      flute: 'B4 | D5 | C5 | A4 | G4 | E5 | E5 D5 | D5 B4',
    },
  },
}
