import { layerParts } from '#renderer/audio/layers.ts'
import type { Cue, Tune } from '#renderer/audio/score.ts'
import { TICKS_PER_SECOND, TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import type { Ghost, State } from '#shared/games/pacman/state.ts'

const DANGER_PIXELS = 5 * TILE_PIXELS
export const HURRY_TICKS = 20 * TICKS_PER_SECOND

/** On tiptoe, in D minor. The bass stays high and the kick light, since the pulse has the octave below. */
export const THEME: Tune = {
  title: 'Midnight Snack',
  scale: 'D E F G A Bb C',
  beatsPerMinute: 135,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'chip' },
    second: { instrument: 'marimba', decibels: -3, pan: 0.35 },
    keys: { instrument: 'keys', from: 'A3', line: '. . x . . . x .', decibels: 2, pan: -0.35 },
    bass: { instrument: 'synthBass', from: 'D3', line: '1 . . 1 5 . 1 .', decibels: -1 },
    kick: { instrument: 'kick', line: 'x . o .', decibels: -6 },
    snare: { instrument: 'snare', line: '. x . x | . x . x | . x . x | . . x . . o x o', decibels: -4 },
    hat: { instrument: 'hat', line: '. x . o . x . o', pan: 0.3 },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'Dm | Dm | Gm | A7 | Dm | Bb | Gm | A7',
      melody: `D5 . F5 . A5 G5 F5 . | A4 . . A4 D5 . E5 F5 | Bb4 . D5 . G5 F5 D5 . | C#5 . . E5 A4 - . .
             | D5 . F5 . A5 G5 F5 . | D5 . . D5 F5 . G5 A5 | Bb5 . G5 . D5 . G5 . | E5 - - - C#5 - . .`,
    },
    answer: {
      chords: 'Dm | Dm | Gm | C7 | F | Bb | Gm A7 | Dm',
      melody: `D5 . F5 . A5 G5 F5 . | A4 . . A4 D5 . E5 F5 | Bb4 . D5 . G5 F5 D5 . | E5 . . G5 C5 - . .
             | F5 . A5 . C6 Bb5 A5 . | D5 . . D5 F5 . G5 A5 | Bb5 . G5 . E5 . C#5 . | D5 - - - . . . .`,
      second: '. | . | . | . . . . . G4 Bb4 G4 | A4 . . . | . | . | . . . . F4 A4 D5 A4',
    },
    chase: {
      chords: 'Bb | C | Am | Dm | Gm | C | F | A7',
      melody: `D5 - - F5 - - Bb5 - | G5 - - - E5 - . . | C5 - - E5 - - A5 - | F5 - - - D5 - . .
             | Bb4 - - D5 - - G5 - | E5 - - G5 - - Bb5 A5 | A5 - - - F5 - A5 - | G5 - E5 - C#5 - . .`,
      keys: 'x - - x - - x -',
      bass: '1 . 1 . 1 . 5 .',
      hat: 'o x o x o x o x',
    },
    hiding: {
      chords: 'Gm | Dm | Gm | Dm | Eb | Bb | E7 | A7',
      second: `G4 . Bb4 . D5 C5 Bb4 . | A4 . . F4 . . . . | G4 . Bb4 . D5 C5 Bb4 . | F5 . . D5 . . . .
             | G4 . Bb4 . Eb5 D5 Bb4 . | D5 . . F5 . . . . | G#4 . B4 . E5 D5 B4 . | C#5 . E5 . G5 . E5 C#5`,
      melody: '. | . . . . A5 . F5 . | . | . . . . A5 . D6 . | . | . . . . Bb5 . F5 . | . | .',
      bass: '1 . . . . . 5 .',
      keys: 'o',
      snare: '.',
    },
    return: {
      chords: 'Dm | F | Gm | A7 | Bb | Gm | Dm A7 | Dm',
      melody: `D5 . F5 . A5 G5 F5 . | C5 . . C5 F5 . G5 A5 | Bb5 . D6 . Bb5 A5 G5 . | E5 . . G5 C#5 - . .
             | D5 . F5 . Bb5 A5 F5 . | G5 . . G5 Bb5 . A5 G5 | F5 . A5 . G5 . E5 . | D5 - . . . . A4 .`,
      second: 'F4 A4 | A4 C5 | D5 Bb4 | A4 G4 | F4 D5 | Bb4 D5 | D5 C#5 | A4 F4',
    },
  },
}

export function music(state: State, hurry: boolean): Cue | undefined {
  const { phase, pacMan, ghosts } = state
  if (phase !== 'playing' && phase !== 'frozen') return undefined
  const isClosingIn = ({ mode, x, y }: Ghost): boolean =>
    (mode === 'chase' || mode === 'scatter') &&
    Math.abs(x - pacMan.x) + Math.abs(y - pacMan.y) <= DANGER_PIXELS
  return { tune: THEME, layers: { danger: ghosts.some(isClosingIn), power: state.frightTicks > 0, hurry } }
}
