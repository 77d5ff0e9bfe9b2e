import { layerParts } from '#renderer/audio/layers.ts'
import type { Cue, Tune } from '#renderer/audio/score.ts'
import type { State } from '#shared/games/arkanoid/state.ts'

export const LAST_BRICKS = 3

/** In D major, as the bricks are. The motif drops down a chord in three, three and two, and bounces back by step. */
export const THEME: Tune = {
  title: 'Rebound',
  scale: 'D E F# G A B C#',
  beatsPerMinute: 120,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'synth' },
    bell: { instrument: 'bell', decibels: -3, pan: -0.3 },
    arpeggio: { instrument: 'pluck', from: 'F#3', line: '1 5 8 1 5 8 10 8', pan: 0.35 },
    pad: { instrument: 'pad', from: 'F#3', pan: -0.35 },
    bass: { instrument: 'synthBass', from: 'E2', line: '1 - . 1 - . 1 .' },
    kick: { instrument: 'kick', line: 'x . . x . . x .', decibels: -2 },
    snare: { instrument: 'snare', line: '. x . x | . x . x | . x . x | . . x . . o x o', decibels: -3 },
    hat: { instrument: 'hat', line: 'o x o x o x o x', pan: -0.3 },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'D | G | Bm | A | D | G | Em | A',
      melody: `F#5 - - D5 - - A4 - | B4 - C#5 - D5 - . . | F#5 - - D5 - - B4 - | C#5 - D5 - E5 - . .
             | F#5 - - D5 - - A4 - | B4 - D5 - G5 - - F#5 | G5 - - E5 - - B4 - | C#5 - - - - - . .`,
    },
    answer: {
      chords: 'D | G | Bm | F#m | G | D | Em A | D',
      melody: `F#5 - - D5 - - A4 - | B4 - C#5 - D5 - . . | F#5 - - D5 - - B4 - | C#5 - F#5 - A5 - . .
             | B5 - - G5 - - D5 - | F#5 - G5 - A5 - - F#5 | G5 - - E5 C#5 - E5 - | D5 - - - - - . .`,
      pad: 'x x',
    },
    bridge: {
      chords: 'Bm | G | D | A | Bm | G | C | Asus4 A',
      bell: `. . B4 C#5 D5 - F#5 - | G5 - - - D5 - - - | . . D5 E5 A5 - F#5 - | E5 - - - C#5 - - -
           | . . B4 C#5 D5 - F#5 - | B5 - - - G5 - - - | . . G5 - E5 - C5 - | D5 - - - C#5 - - -`,
      pad: 'x x',
      bass: '1 - - 1',
      kick: 'x . . .',
      snare: '. . x .',
      hat: '.',
    },
    return: {
      chords: 'D | G | Bm | F#m | G | Gm | D | A7',
      melody: `A5 - - F#5 - - D5 - | B4 - C#5 - D5 - . . | B5 - - F#5 - - D5 - | C#5 - F#5 - A5 - . .
             | B5 - - G5 - - D5 - | Bb5 - - G5 - - E5 - | F#5 - - - D5 - - - | . . . . C#5 - E5 -`,
      bell: '. | . . . . . G5 B5 G5 | . | . . . . . F#5 C#6 F#5 | . | . | . . . . . F#5 A5 D6 | C#6 A5 . .',
      pad: 'x x',
    },
  },
}

export function music({ course, phase, balls, bricks, levelSize }: State): Cue | undefined {
  if (phase === 'cleared') return undefined
  const danger = course.balls > 1 && balls === 1
  return {
    tune: THEME,
    layers: { danger, hurry: levelSize > 2 * LAST_BRICKS && bricks.length <= LAST_BRICKS },
  }
}
