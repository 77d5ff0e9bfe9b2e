import { layerParts } from '#renderer/audio/layers.ts'
import type { Cue, Tune } from '#renderer/audio/score.ts'
import { at } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { stepsLeft } from '#shared/games/bisc/outcome.ts'
import { seatsIn, type State } from '#shared/games/bisc/state.ts'
import { huntersOf } from './view/threats.ts'

/** As long as Turf's rush. */
const HURRY_SECONDS = 20

/** Dance music on the chord of the seats' four pitches, B minor 7. The motif goes out and comes home, further each time. */
export const THEME: Tune = {
  title: 'Land Grab',
  scale: 'B C# D E F# G A',
  beatsPerMinute: 128,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'chip' },
    synth: { instrument: 'synth', decibels: -1, pan: 0.2 },
    stabs: {
      instrument: 'pluck',
      from: 'A3',
      line: 'x . . x . . x . | . . x . . x . .',
      decibels: -2,
      pan: -0.35,
    },
    pad: { instrument: 'pad', from: 'F#3', pan: 0.35 },
    bass: { instrument: 'synthBass', from: 'E2', line: '. 1 . 1 . 1 . 8', decibels: 1 },
    kick: { instrument: 'kick', line: 'x x x x', decibels: -2 },
    snare: { instrument: 'snare', line: '. x . x', decibels: -4 },
    hat: { instrument: 'hat', line: '. x . x . x o x', pan: 0.3 },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'Bm7 | Bm7 | G | A | Bm7 | Bm7 | Em7 | F#m7',
      melody: `B4 . D5 B4 . . . . | B4 . D5 E5 F#5 . B4 . | B4 . D5 E5 G5 F#5 D5 B4 | C#5 - - A4 - - . .
             | B4 . D5 B4 . . . . | B4 . D5 E5 F#5 . A5 . | G5 . F#5 E5 D5 . B4 . | C#5 - - E5 - - . .`,
    },
    answer: {
      chords: 'Bm7 | D | G | A | Bm7 | D | Em7 F#m7 | Bm7',
      melody: `B4 . D5 B4 . . . . | D5 . F#5 G5 A5 . D5 . | D5 . G5 A5 B5 A5 G5 D5 | E5 - - C#5 - - . .
             | D5 . F#5 D5 . . . . | F#5 . A5 B5 A5 . F#5 . | G5 . E5 D5 C#5 . A4 . | B4 - - - . . . .`,
      synth: '. . . . . F#4 A4 F#4 | . | . | . | . . . . . A4 B4 A4 | . | . | . . . . . D4 F#4 A4',
    },
    open: {
      chords: 'G | A | F#m | Bm | Em | A | D | F#7',
      synth: `B4 - - - D5 - G5 - | E5 - - - - - C#5 - | A4 - - - C#5 - F#5 - | D5 - - - - - . .
            | G5 - - - E5 - B5 - | A5 - - - E5 - G5 - | F#5 - - - A5 - F#5 - | E5 - - - A#4 - C#5 -`,
      pad: 'x x',
      stabs: '1 5 8 5 10 5 8 5',
      bass: '1 1 8 1 1 8 1 8',
    },
    break: {
      chords: 'Em7 | Em7 | Bm7 | Bm7 | G | G | F#sus4 | F#',
      melody: `E5 . G5 E5 . . . . | . | D5 . F#5 D5 . . . . | .
             | B4 . D5 B4 . . . . | D5 . G5 D5 . . . . | C#5 . F#5 C#5 . . B4 . | A#4 . C#5 . F#5 . C#5 .`,
      pad: 'x',
      bass: '1 - - .',
      kick: '. | . | . | . | x . x . | x . x . | x x x x | x x x .',
      snare: '. | . | . | . | . | . | o o o o | o o o o x o x x',
      hat: '.',
    },
    return: {
      chords: 'Bm7 | D | G | A | G | Em7 | F#7 | Bm',
      melody: `B4 . D5 B4 . . F#5 . | D5 . F#5 G5 A5 . D5 . | D5 . G5 A5 B5 A5 G5 D5 | E5 - - A5 - - . .
             | B5 . G5 D5 . . G5 . | B5 . A5 G5 E5 . D5 . | C#5 . E5 F#5 E5 . C#5 . | D5 - B4 - . . . .`,
      synth: 'F#4 | A4 | B4 | C#5 | B4 | G4 | A#4 | F#4 - - .',
      pad: 'o',
    },
  },
}

export function music(state: State, seats: readonly Seat[]): Cue | undefined {
  if (state.phase !== 'playing') return undefined
  const people = seatsIn(state).filter((seat) => isPerson(at(seats, seat)))
  const danger = people.some((seat) => huntersOf(state, seat).length > 0)
  const hurry = (stepsLeft(state) ?? Infinity) <= HURRY_SECONDS * state.options.speed
  return { tune: THEME, layers: { danger, hurry } }
}
