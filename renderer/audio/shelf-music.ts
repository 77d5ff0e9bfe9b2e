import type { Tune } from './score.ts'

/** An unhurried swing in F major. The motif climbs a chord and leans on its seventh. */
export const THEME: Tune = {
  title: 'After Hours',
  scale: 'F G A Bb C D E',
  beatsPerMinute: 92,
  beatsPerBar: 4,
  swing: 0.6,
  decibels: 0,
  parts: {
    melody: { instrument: 'vibes', pan: -0.15 },
    flute: { instrument: 'flute', decibels: -3, pan: 0.3 },
    keys: { instrument: 'keys', from: 'F3', line: 'x - - o . . o . | x - - . o - . .', pan: -0.3 },
    bass: { instrument: 'roundBass', from: 'F2', line: '1 - - . 1 - . 5 | 1 - - . 1 - 5 -' },
    kick: { instrument: 'kick', line: 'x . . . . o . .', decibels: -4 },
    brush: { instrument: 'brush', line: '. x . x', pan: 0.2 },
    hat: { instrument: 'hat', line: 'x . x o x . x o', decibels: -4, pan: -0.4 },
  },
  sections: {
    theme: {
      chords: 'Fmaj7 | Am7 | Bbmaj7 | C7sus4 C7 | Fmaj7 | Dm7 | Gm7 | C7',
      melody: `A4 - C5 E5 - - D5 C5 | E5 - - - . . C5 A4 | D5 - F5 A5 - - G5 F5 | G5 - - - E5 - . .
             | A4 - C5 E5 - - D5 C5 | F5 - - - . . E5 D5 | Bb4 - D5 F5 - - E5 D5 | E5 - - - - - . .`,
      kick: '.',
      brush: '.',
    },
    answer: {
      chords: 'Fmaj7 | Am7 | Bbmaj7 | Bbm6 | Am7 | Dm7 | Gm7 C7 | F6',
      melody: `A4 - C5 E5 - - D5 C5 | E5 - - - . . G5 E5 | D5 - F5 A5 - - G5 F5 | G5 - - - F5 - Db5 -
             | C5 - E5 G5 - - E5 C5 | F5 - - - A5 - F5 D5 | Bb4 - D5 - E5 - G5 E5 | F5 - - - - - . .`,
    },
    bridge: {
      chords: 'Dm7 | G7 | Bbmaj7 | Am7 | Dm7 | G7 | Gm7 | C7sus4 C7',
      flute: `. . A5 - F5 - E5 D5 | B4 - - - D5 - - - | . . F5 - D5 - C5 Bb4 | C5 - - - E5 - - -
            | . . A5 - C6 - A5 F5 | B5 - - - G5 - F5 - | Bb5 - A5 G5 F5 - D5 - | F5 - - - E5 - . .`,
      keys: 'x o',
      bass: '1 3 5 3 | 1 5 8 5',
      hat: '.',
    },
    return: {
      chords: 'Fmaj7 | Am7 | Bbmaj7 | Bbm6 | Am7 Dm7 | Gm7 C7 | F6 | Gm7 C7',
      melody: `A4 - C5 E5 - - D5 C5 | E5 - - G5 - - E5 C5 | D5 - F5 A5 - - C6 A5 | G5 - - - F5 - Db5 -
             | C5 - E5 G5 F5 - - D5 | Bb4 - D5 F5 E5 - - G5 | A5 - F5 - - - . . | .`,
      flute: '. | . A4 G4 - | F4 | - G4 | - F4 | Bb4 | A4 - - C5 | D5 Bb4 G4 -',
    },
  },
}
