import type { Part } from './score.ts'

/** Parts that are heard only when play calls for them. They follow the chords, so they fit any tune. */
export function layerParts(beatsPerBar: number): Record<string, Part> {
  const onEachBeat = (figure: string): string => `${figure} `.repeat(beatsPerBar)
  return {
    throb: {
      layer: 'danger',
      instrument: 'synthBass',
      from: 'F3',
      line: onEachBeat('1 . 1 1'),
      decibels: -2,
      pan: -0.3,
    },
    toms: { layer: 'danger', instrument: 'tom', line: onEachBeat('. . x o'), decibels: -4, pan: 0.3 },
    sparkle: {
      layer: 'power',
      instrument: 'pluck',
      from: 'C5',
      line: onEachBeat('1 3 5 8'),
      decibels: 1,
      pan: 0.3,
    },
    clock: { layer: 'hurry', instrument: 'woodblock', line: onEachBeat('x o'), pan: -0.4 },
    roll: { layer: 'hurry', instrument: 'snare', line: onEachBeat('. o x o'), decibels: -4, pan: 0.2 },
  }
}
