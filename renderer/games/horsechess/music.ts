import type { Cue, Tune } from '#renderer/audio/score.ts'
import { legalMoves } from '#shared/games/horsechess/moves.ts'
import type { State } from '#shared/games/horsechess/state.ts'

/** A tune for Tết on five notes, its chords too. Matches are long, so it is the longest, and has a quiet middle on D. */
export const THEME: Tune = {
  title: 'Ngựa Du Xuân',
  scale: 'F G A C D',
  beatsPerMinute: 104,
  beatsPerBar: 4,
  decibels: 0,
  parts: {
    melody: { instrument: 'zither', pan: -0.2 },
    monochord: { instrument: 'monochord', pan: 0.15 },
    flute: { instrument: 'flute', decibels: -3, pan: 0.3 },
    lute: { instrument: 'pluck', from: 'F3', line: '1 . 5 8 . 5 8 5', pan: 0.4 },
    bass: { instrument: 'roundBass', from: 'F2', line: '1 - . . 5 - . .', decibels: -1 },
    drum: { instrument: 'tom', line: 'x . . . | x . . o x . . . | x . . . | x . o o x . x .', decibels: -3 },
    woodblock: { instrument: 'woodblock', line: '. . x . . o x .', decibels: -2, pan: -0.45 },
    lionDrum: { layer: 'danger', instrument: 'tom', line: 'x . o o x . o o x o o o x . x .', pan: 0.2 },
    tremolo: {
      layer: 'danger',
      instrument: 'zither',
      from: 'F4',
      line: '1 '.repeat(16),
      decibels: -8,
      pan: 0.4,
    },
  },
  sections: {
    theme: {
      chords: 'F | F | Dm7 | Csus2 | F | Dm | Gsus4 | Csus2',
      melody: `C5 - C5 D5 F5 - G5~A5 - | A5 G5 F5 G5 A5 - - - | D5 - D5 F5 A5 - G5 F5 | F5~G5 - - - D5 C5 . .
             | C5 - C5 D5 F5 - G5~A5 - | A5 C6 A5 G5 F5 - D5 - | G5 - D5 F5 D5 - C5 A4 | A4~C5 - - - - - . .`,
    },
    answer: {
      chords: 'F | F6 | Dm7 | Gsus4 | F | Dm7 | Gsus4 Csus2 | F',
      melody: `C5 - C5 D5 F5 - G5~A5 - | C6 D6 C6 A5 C6 - - - | A5 - A5 C6 D6 - C6 A5 | F5~G5 - - - - - . .
             | A5 - C6 A5 F5 - G5 A5 | F5 G5 F5 D5 C5 - D5 F5 | G5 - D5 - C5 - D5 G5 | D5~F5 - - - - - . .`,
      flute: '. | . . . . . A4 C5 D5 | F5 | D5 - C5 - | - - A4 - | - - - . | . | . . . . . C5 A4 C5',
    },
    blossom: {
      chords: 'Dm | Dm7 | Gsus4 | Dm | F | Csus2 | Gsus2 | Dm',
      monochord: `G4~A4 - D5 - | D5~F5 - D5 C5 | C5~D5 - G4 - | C5~A4 - - .
                | A4~C5 - F5 - | F5~G5 - D5 C5 | G4~A4 - G4 F4 | F4~D4 - - .`,
      melody:
        '. | . | . | . . . . . . . . D6 C6 A5 G5 F5 D5 - - | . | . | . | . . . . . . . . D5 F5 G5 A5 D6 - - -',
      lute: '1 5 8 5',
      bass: '1',
      drum: '.',
      woodblock: '. . . x',
    },
    visit: {
      chords: 'Dm7 | F | Gsus4 | Dm | Dm7 | F | Gsus4 | Csus2',
      flute: `A5 - - G5 F5 - D5 F5 | G5~A5 - - - C6 - A5 - | G5 - - F5 D5 - C5 D5 | D5~F5 - - - D5 - . .
            | A5 - - C6 D6 - C6 A5 | A5~C6 - - - A5 - G5 F5 | D5 - F5 G5 C6 - A5 G5 | F5~G5 - - - - - . .`,
      monochord: 'C4~D4 | F4 | F4~G4 | G4~A4 | F4 | G4~A4 | G4 | A4~C5',
      drum: 'x . . .',
    },
    lions: {
      chords: 'F | F | Dm | Dm | Gsus4 | Gsus4 | Csus2 | Csus2',
      melody: `F5 F5 . C5 F5 . A5 . | . | D5 D5 . A4 D5 . F5 . | .
             | G5 G5 . D5 G5 . C6 . | . | C6 A5 G5 F5 G5 F5 D5 C5 | D5 - C5 - G4 - A4 -`,
      flute: '. | C6 A5 . G5 A5 . F5 . | . | A5 F5 . G5 F5 . D5 . | . | D6 C6 . A5 G5 . D5 . | . | .',
      bass: '1 . . 1 5 . 1 .',
      drum: 'x . o o x . x . | x o o . x . . .',
      woodblock: 'x . o o x . o o x . o o x . x .',
    },
    return: {
      chords: 'F | F | Dm7 | Gsus4 | F | Dm7 | Gsus4 Csus2 | F',
      melody: `C5 - C5 D5 F5 - G5~A5 - | A5 G5 F5 G5 A5 - C6 - | C6~D6 - C6 A5 F5 - G5 A5 | F5~G5 - - - - - . .
             | A5 - C6 A5 F5 - G5 A5 | C6 D6 C6 A5 F5 - D5 F5 | G5 - D5 - C5 - D5 G5 | D5~F5 - - - - - . .`,
      monochord: 'G4~A4 | C5 A4 | G4~A4 | C5~D5 C5 | A4~C5 | A4 | G4 | G4~A4',
    },
  },
}

/** The drums come in while a horse can be kicked. */
export function music(state: State): Cue | undefined {
  if (state.phase === 'over') return undefined
  const danger = state.phase === 'move' && legalMoves(state).some(({ victim }) => victim)
  return { tune: THEME, layers: { danger } }
}
