export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise'

export interface Note {
  wave: Wave
  /** For noise, the middle of its band. */
  hertz: number
  /** Slides to this pitch over the note. */
  toHertz?: number
  seconds: number
  /** Seconds after the start of the sound. */
  delay?: number
  /** 0 to 1; 0.5 by default. */
  gain?: number
}

/** A sound is data. The synthesiser gives each note its envelope. */
export interface Sound {
  /** Which volume it follows; effects by default. */
  channel?: 'effects' | 'music'
  notes: readonly Note[]
}

const SEMITONES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B']

/** The pitch of a note such as `A4` or `C#5`. */
export function hertzOf(name: string): number {
  const semitone = SEMITONES.indexOf(name.slice(0, -1))
  if (semitone < 0) throw new Error(`Not a note: ${name}`)
  return 440 * 2 ** (Number(name.slice(-1)) - 4 + (semitone - 9) / 12)
}

/** One voice of a tune, a word per beat: a note, `-` to hold the last one, or `.` to rest. */
export function melody(score: string, voice: { wave: Wave; beatSeconds: number; gain?: number }): Note[] {
  const notes: Note[] = []
  const { wave, beatSeconds, gain } = voice
  score.split(' ').forEach((word, beat) => {
    const last = notes.at(-1)
    if (word === '-' && last) last.seconds += beatSeconds
    else if (word !== '.')
      notes.push({ wave, gain, hertz: hertzOf(word), seconds: beatSeconds, delay: beat * beatSeconds })
  })
  return notes
}
