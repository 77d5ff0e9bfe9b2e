import { layerParts } from '#renderer/audio/layers.ts'
import type { Cue, Tune } from '#renderer/audio/score.ts'
import { at } from '#shared/engine/basics.ts'
import { enemyMap } from '#shared/games/redshirt/door.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { distancesTo } from '#shared/grid/distances.ts'

const DANGER_STEPS = 6
const LAST_CRYSTALS = 10

/** A march in G major on the game's own fanfare. In the middle it looks out of the window, and loses its nerve. */
export const THEME: Tune = {
  title: 'Expendable',
  scale: 'G A B C D E F#',
  beatsPerMinute: 112,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'brass', pan: -0.1 },
    theremin: { instrument: 'theremin', decibels: -2, pan: 0.3 },
    strings: { instrument: 'pad', from: 'F3', line: 'x o', pan: -0.3 },
    harp: { instrument: 'pluck', from: 'F3', pan: 0.4 },
    bass: { instrument: 'roundBass', from: 'E2', line: '1 - . 1 1 - 5 .' },
    kick: { instrument: 'kick', line: 'x . x .', decibels: -3 },
    snare: {
      instrument: 'snare',
      line: '. . . . x . o o . . . . x . . . | . . . . x . o o x . o o x . o .',
      decibels: -4,
      pan: 0.15,
    },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'G | G | C | D | G | Em | A7 | D',
      melody: `D4 . D4 G4 - - A4 - | B4 - - - D5 - B4 - | C5 . C5 E5 - - D5 C5 | A4 - - - F#4 - . .
             | D4 . D4 G4 - - A4 - | B4 - - - E5 - D5 - | C#5 - - - A4 - B4 C#5 | D5 - - - - - . .`,
    },
    answer: {
      chords: 'G | Bm | C | Cm | G | F | C D | G',
      melody: `D4 . D4 G4 - - A4 - | B4 - - - D5 - B4 - | E5 . E5 G5 - - E5 C5 | Eb5 - - - C5 - . .
             | B4 . B4 D5 - - B4 G4 | A4 - - - C5 - A4 - | G4 - C5 - A4 - F#4 - | G4 - - - - - . .`,
      harp: '. 5 8 10 12 10 8 5',
    },
    stars: {
      chords: 'Em | C | Em | F | Eb | Bb | Cm | Dsus4 D',
      theremin: `B4 - E5~G5 - | E5 - - . | B4 - G5~B5 - | A5 - F5 .
               | G5 - Bb5 G5 | F5 - D5 . | Eb5 - G5 Eb5 | D5 - - .`,
      harp: '1 5 8 10 12 10 8 5',
      bass: '1 - - 5',
      kick: 'x . . .',
      snare: '. | . | . | . | . | . | . | . . . . . . . . o o o o x o x x',
    },
    return: {
      chords: 'G | G7 | C | Am | G | Eb F | G | D7',
      melody: `D4 . D4 G4 - - A4 - | B4 - - - D5 - F5 - | E5 . E5 G5 - - E5 D5 | C5 - - - E5 - C5 -
             | B4 . B4 D5 - - B4 - | Bb4 - G4 - A4 - C5 - | B4 - - - - - . . | . . A4 - F#4 - . .`,
      theremin: '. | G5 | - | A5 | G5 | G5 F5 | G5 - - . | .',
      harp: '. 5 8 5 . 5 8 5',
    },
  },
}

export function music(state: State): Cue | undefined {
  if (state.phase !== 'running') return undefined
  const steps = distancesTo(enemyMap(state), state.crewman.cell)
  const danger = state.enemies.some(({ mood, cell }) => mood === 'chase' && at(steps, cell) <= DANGER_STEPS)
  return {
    tune: THEME,
    layers: { danger, power: state.fleeTicks > 0, hurry: state.dots.length <= LAST_CRYSTALS },
  }
}
