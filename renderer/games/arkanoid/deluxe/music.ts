// Variations on the game's theme. Each keeps its motif, and a key in which the bricks' five notes are at home.
import { layerParts } from '#renderer/audio/layers.ts'
import type { Cue, Tune } from '#renderer/audio/score.ts'
import { at } from '#shared/engine/basics.ts'
import { WORLDS } from '#shared/games/arkanoid/deluxe/field.ts'
import { isAngry } from '#shared/games/arkanoid/deluxe/fight.ts'
import type { State } from '#shared/games/arkanoid/deluxe/state.ts'
import { LAST_BRICKS } from '../music.ts'

/** A calypso in G major, with the motif's long notes struck twice. */
const lagoon: Tune = {
  title: 'Rebound: Lagoon',
  scale: 'G A B C D E F#',
  beatsPerMinute: 112,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'marimba', pan: -0.1 },
    flute: { instrument: 'flute', decibels: -2, pan: 0.3 },
    keys: { instrument: 'keys', from: 'G3', line: '. x . o . x . o', decibels: 1, pan: -0.35 },
    bass: { instrument: 'roundBass', from: 'E2', line: '1 - . 3 - . 5 .' },
    kick: { instrument: 'kick', line: 'x . x .', decibels: -3 },
    conga: { instrument: 'tom', line: '. . . x . . o o', decibels: -4, pan: 0.4 },
    shaker: { instrument: 'hat', line: 'x o o x o o x o', pan: -0.4 },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'G | C | Em | D | G | C | Am | D',
      melody: `B5 - B5 G5 - G5 D5 - | E5 - F#5 - G5 - . . | B5 - B5 G5 - G5 E5 - | F#5 - G5 - A5 - . .
             | B5 - B5 G5 - G5 D5 - | E5 - G5 - C6 - - B5 | C6 - C6 A5 - A5 E5 - | F#5 - - D5 - - . .`,
    },
    shallows: {
      chords: 'C | G | D | G | C | G | A7 | D7',
      flute: `E5 - - G5 - - E5 - | D5 - - - B4 - . . | A4 - - D5 - - F#5 - | G5 - - - D5 - . .
            | E5 - - G5 - - C6 - | B5 - - - G5 - . . | E5 - - G5 - - C#5 - | D5 - - - C5 - . .`,
      melody: '. | . . . . . G4 B4 D5 | . | . . . . . B4 D5 G5 | . | . . . . . D5 B4 G4 | . | .',
      conga: '. o x . o o x .',
      shaker: '. x . x',
    },
    lull: {
      chords: 'Em | Bm | C | D',
      melody: 'G5 - - E5 - - B4 - | D5 - E5 - F#5 - . . | E5 - - C5 - - G4 - | A4 - D5 - F#5 - A5 -',
      keys: 'x o',
      bass: '1 - - .',
      kick: '.',
      shaker: '.',
    },
    return: {
      chords: 'G | C | Em | Bm | C | G | Am D7 | G | C | G | D7 | G',
      melody: `B5 - B5 G5 - G5 D5 - | E5 - F#5 - G5 - . . | B5 - B5 G5 - G5 E5 - | D5 - F#5 - B5 - . .
             | C6 - C6 G5 - G5 E5 - | D5 - G5 - B5 - - G5 | C6 - A5 - F#5 - A5 - | G5 - . . . . . .
             | . E5 G5 E5 C6 - G5 - | . D5 G5 D5 B5 - G5 - | . D5 F#5 A5 C6 - A5 F#5 | G5 - . G5 . . . .`,
      flute: 'D5 B4 | C5 | B4 G4 | F#4 | G4 C5 | B4 | A4 C5 | B4 - - . | . | . | . | .',
    },
  },
}

/** In B minor and an octave down, over hammers. */
const forge: Tune = {
  title: 'Rebound: Forge',
  scale: 'B C# D E F# G A',
  beatsPerMinute: 104,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'brass' },
    sparks: { instrument: 'pluck', from: 'F#3', line: '. . 8 5 . . 8 5', pan: 0.4 },
    pad: { instrument: 'pad', from: 'F#3', pan: -0.35 },
    bass: { instrument: 'synthBass', from: 'A1', line: '1 . 1 1 . 1 8 1', decibels: 1 },
    kick: { instrument: 'kick', line: 'x . . o x . . .' },
    snare: { instrument: 'snare', line: '. x . x', decibels: -3 },
    anvil: { instrument: 'anvil', line: '. . x . . . x o | . . x . . . . .', pan: -0.45 },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'Bm | Em | G | F# | Bm | Em | C | F#',
      melody: `D5 - - B4 - - F#4 - | G4 - A4 - B4 - . . | D5 - - B4 - - G4 - | A#4 - B4 - C#5 - . .
             | D5 - - B4 - - F#4 - | G4 - B4 - E5 - - D5 | E5 - - C5 - - G4 - | A#4 - - - - - . .`,
    },
    bellows: {
      chords: 'G | A | Bm | Bm | G | A | F#sus4 | F#',
      melody: `B4 - - - - - A4 G4 | E4 - - - A4 - C#5 - | D5 - - - - - C#5 B4 | F#4 - - - - - . .
             | B4 - - - - - C#5 D5 | E5 - - - C#5 - A4 - | B4 - - - C#5 - B4 - | A#4 - - - - - . .`,
      pad: 'x x',
      bass: '1 - - 1 1 - - .',
      sparks: '1 5 8 5 10 5 8 5',
      snare: '. . x .',
    },
    hammers: {
      chords: 'Bm | Bm | C | F#',
      sparks: '10 . . 8 . . 5 . | 5 . 8 . 10 . 12 .',
      anvil: 'x . o x . o x .',
      snare: '. | . | . x . x | . . x . o o x x',
    },
    return: {
      chords: 'Bm | Em | G | D | Em | Bm | G F# | Bm',
      melody: `F#5 - - D5 - - B4 - | G4 - A4 - B4 - . . | G5 - - D5 - - B4 - | A4 - D5 - F#5 - . .
             | G5 - - E5 - - B4 - | D5 - E5 - F#5 - - D5 | B4 - D5 - C#5 - A#4 - | B4 - - - - - . .`,
      pad: 'x x',
    },
  },
}

/** A music box's waltz in A major, with the motif in even beats. */
const glacier: Tune = {
  title: 'Rebound: Glacier',
  scale: 'A B C# D E F# G#',
  beatsPerMinute: 126,
  beatsPerBar: 3,
  decibels: 0,
  parts: {
    melody: { instrument: 'bell', pan: -0.15 },
    flute: { instrument: 'flute', decibels: -3, pan: 0.3 },
    keys: { instrument: 'keys', from: 'A3', line: '. x o', pan: 0.3 },
    bass: { instrument: 'roundBass', from: 'E2', line: '1 - .' },
    kick: { instrument: 'kick', line: 'x . .', decibels: -7 },
    sleigh: { instrument: 'hat', line: '. . x o x .', decibels: -2, pan: -0.4 },
    ...layerParts(3),
  },
  sections: {
    theme: {
      chords: 'A | D | F#m | E | A | D | Bm | E | A | D | F#m | C#m | D | A | E7 | A',
      melody: `C#6 A5 E5 | F#5 G#5 A5 | C#6 A5 F#5 | G#5 - - | C#6 A5 E5 | F#5 A5 D6 | D6 B5 F#5 | G#5 - .
             | C#6 A5 E5 | F#5 G#5 A5 | C#6 A5 F#5 | E5 - G#5 | F#5 A5 D6 | C#6 - A5 | B5 D6 G#5 | A5 - .`,
    },
    thaw: {
      chords: 'F#m | C#m | D | A | Bm | F#m | B7 | E | F#m | C#m | D | Dm | A | B7 | Esus4 | E',
      flute: `A4 - C#5 | E5 - - | F#5 E5 D5 | C#5 - . | D5 - F#5 | A5 - F#5 | D#5 - F#5 | E5 - .
            | A4 - C#5 | E5 - G#5 | A5 - F#5 | F5 - D5 | C#5 - E5 | D#5 - B4 | A4 - B4 | G#4 - .`,
      melody: `. | . G#5 C#6 | . | . E5 A5 | . | . | . | . G#5 B5
             | . | . G#5 C#6 | . | . A5 D6 | . | . | . | . G#5 B5`,
      keys: 'x',
      sleigh: '.',
    },
    return: {
      chords: 'A | D | F#m | C#m | D | A | Bm | E7 | A | Dm | A | E7',
      melody: `C#6 B5 A5 - E5 - | F#5 - G#5 - A5 B5 | C#6 B5 A5 - F#5 - | E5 G#5 C#6 | D6 C#6 A5 - F#5 - | E5 A5 C#6
             | D6 B5 F#5 | G#5 - B5 | A5 - - | A5 F5 D5 | C#5 - E5 | D5 E5 G#5`,
      flute: 'E5 - C#5 | D5 | C#5 - A4 | G#4 | A4 - D5 | C#5 | B4 - D5 | E5 - D5 | C#5 | A4 | - | G#4 - .',
    },
  },
}

/** Funk in E Dorian, with the motif clipped short and pushed off the beat. */
const city: Tune = {
  title: 'Rebound: City',
  scale: 'E F# G A B C# D',
  beatsPerMinute: 108,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'chip' },
    horn: { instrument: 'brass', decibels: -2, pan: 0.3 },
    keys: {
      instrument: 'keys',
      from: 'G3',
      line: 'x - . o . . . . . . x - . . o .',
      decibels: 3,
      pan: -0.35,
    },
    bass: { instrument: 'synthBass', from: 'E2', line: '1 - . 1 . . 8 . 1 . . 1 . 5 8 .' },
    kick: { instrument: 'kick', line: 'x . . o . . . . x . o . . . . .', decibels: -1 },
    snare: { instrument: 'snare', line: '. x . x | . . . . x . . o . . . . x . . o', decibels: -2 },
    hat: { instrument: 'hat', line: 'x o x o x o x x', pan: 0.35 },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'Em7 | A7 | Em7 | A7 | Gmaj7 | F#m7 | Em7 | B7',
      melody: `G5 . . E5 . . B4 . | C#5 D5 . E5 - - . . | G5 . . E5 . . B4 . | C#5 E5 . A5 - G5 E5 .
             | B5 . . F#5 . . D5 . | C#5 E5 . A5 - - . . | G5 . . E5 . . D5 B4 | D#5 - - F#5 - - . .`,
    },
    avenue: {
      chords: 'Cmaj7 | Bm7 | Am7 | Bm7 | Cmaj7 | D | F#m7 | B7',
      horn: `E5 - - - - D5 B4 G4 | A4 - - - F#4 - . . | C5 - - - - B4 A4 G4 | F#4 - - A4 - - . .
           | G4 - B4 - E5 - G5 - | F#5 - - - - E5 D5 A4 | C#5 - - E5 - - C#5 A4 | B4 - - D#5 - - . .`,
      keys: 'x o',
      bass: '1 - - 1 5 - 3 5',
      hat: 'o o o o',
    },
    subway: {
      chords: 'Em7 | A7 | Em7 | B7',
      horn: '. . . . . E4 G4 A4 | G4 . . E4 . . . . | . . . . . G4 B4 D5 | D#5 . . B4 . . A4 .',
      keys: '.',
    },
    return: {
      chords: 'Em7 | A7 | Em7 | A7 | Gmaj7 | F#m7 B7 | Em7 | Bm7',
      melody: `B5 . . G5 . . E5 . | C#5 D5 . E5 - - . . | B5 . . G5 . . E5 . | C#5 E5 . A5 - B5 C#6 .
             | D6 . . B5 . . F#5 . | A5 . E5 . D#5 . F#5 . | G5 . . E5 - - . . | . . . . . B4 D5 F#5`,
      horn: '. | . . . . . . G4 A4 | . | . | B4 | A4 | G4 - . . | F#4 . . A4 . . . .',
    },
  },
}

/** In D Lydian, with the motif stretched over two bars. */
const cosmos: Tune = {
  title: 'Rebound: Cosmos',
  scale: 'D E F# G# A B C#',
  beatsPerMinute: 126,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'theremin' },
    bell: { instrument: 'bell', decibels: -3, pan: -0.35 },
    orbit: { instrument: 'pluck', from: 'F#3', line: '1 5 8 10 12 10 8 5', pan: 0.4 },
    pad: { instrument: 'pad', from: 'F#3', line: 'x x', pan: -0.3 },
    bass: { instrument: 'synthBass', from: 'B1', line: '1 1 . 1 1 . 8 5' },
    kick: { instrument: 'kick', line: 'x x x x', decibels: -4 },
    snare: { instrument: 'snare', line: '. . x .', decibels: -3 },
    hat: { instrument: 'hat', line: '. x . x . x . x', pan: 0.3 },
    ...layerParts(4),
  },
  sections: {
    theme: {
      chords: 'D | D | E | E | Bm | Bm | C#m | E | D | D | E | C#m | F#m | Bm | Esus4 | E',
      melody: `F#5 - - D5 | - - A4 - | G#4 - B4 C#5 | B4 - - . | F#5 - - D5 | - - B4 - | C#5 - E5 - | G#5 - - .
             | A5 - - F#5 | - - D5 - | B4 C#5 E5 - | G#5 - - . | A5 - - F#5 | D5 - F#5 - | A5 - - - | G#5 - - .`,
    },
    drift: {
      chords: 'Bb | C | D | D | Bb | C | E | E',
      bell: `F5 - - D5 - - Bb4 - | G4 - C5 - E5 - - - | F#5 - - D5 - - A4 - | . . A5 - F#5 - . .
           | Bb5 - - F5 - - D5 - | E5 - F#5 - G5 - - - | G#5 - - E5 - - B4 - | . . B5 - G#5 - . .`,
      bass: '1',
      kick: 'x . . .',
      snare: '.',
      hat: '.',
    },
    return: {
      chords: 'D | E | Bm | F#m | Bm | C#m | D | E | Bb | C | D | D',
      melody: `A5 - - F#5 - - D5 - | B4 - E5 - G#5 - - - | B5 - - F#5 - - D5 - | C#5 - F#5 - A5 - - -
             | B5 - F#5 D5 | E5 - G#5 - | F#5 - A5 - | B5 - G#5 - | F5 - Bb5 - | G5 - E5 - | E5~F#5 | - .`,
      bell: 'D5 | E5 | D5 | C#5 | D5 | C#5 | D5 | E5 | D5 | C5 | A4 D5 A5 D6 | . A5 D5 A4',
    },
  },
}

export const WORLD_THEMES = { lagoon, forge, glacier, city, cosmos }

export function music({ phase, world, lives, guardian, powers, balls, bricksLeft }: State): Cue | undefined {
  if (phase === 'cleared') return undefined
  const layers = {
    danger: lives === 1 || guardian !== null,
    power: powers.laser > 0 || powers.pierce > 0 || balls.length > 1,
    hurry: guardian ? isAngry(guardian) : bricksLeft <= LAST_BRICKS,
  }
  return { tune: WORLD_THEMES[at(WORLDS, world - 1)], layers }
}
