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
  /** Which volume it follows; effects by default. The music makes way for a jingle on its channel. */
  channel?: 'effects' | 'music'
  notes: readonly Note[]
}

/** On the music's channel, anything shorter is a beat that plays along, such as Pac-Man's pulse. */
const JINGLE_SECONDS = 0.5
const NATURALS = 'C.D.EF.G.A.B'

/** A note such as `A4`, `C#5` or `Bb3` as MIDI numbers it: in semitones, with middle C at 60. */
export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? []
  if (!letter) throw new Error(`Not a note: ${name}`)
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0
  return 12 * (Number(octave) + 1) + NATURALS.indexOf(letter) + shift
}

export function hertzAt(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12)
}

export function hertzOf(name: string): number {
  return hertzAt(pitchOf(name))
}

export function secondsOf({ notes }: Sound): number {
  return Math.max(0, ...notes.map(({ delay = 0, seconds }) => delay + seconds))
}

export function isJingle(sound: Sound): boolean {
  return sound.channel === 'music' && secondsOf(sound) > JINGLE_SECONDS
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
