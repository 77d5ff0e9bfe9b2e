import { melody, type Note, type Sound, type Wave } from './sound.ts'

type Voice = Pick<Note, 'wave' | 'gain'> & {
  /** How many of the tune's beats each word of its score lasts; one by default. */
  beats?: number
}

type Tune = (lead: string, bass: string, beatSeconds: number) => Sound

/** Makes music for two voices, from scores as `melody` reads them. */
export function duet(leadVoice: Voice, bassVoice: Voice): Tune {
  return (lead, bass, beatSeconds) => {
    const play = (score: string, { beats = 1, ...voice }: Voice): Note[] =>
      melody(score, { ...voice, beatSeconds: beatSeconds * beats })
    return { channel: 'music', notes: [...play(lead, leadVoice), ...play(bass, bassVoice)] }
  }
}

export const jingle = duet({ wave: 'square', gain: 0.2 }, { wave: 'triangle', gain: 0.45 })

export function delayed(sound: Sound, seconds: number): Sound {
  return { ...sound, notes: sound.notes.map((note) => ({ ...note, delay: (note.delay ?? 0) + seconds })) }
}

/** A note that glides from one pitch to another. */
export function slide(
  wave: Wave,
  hertz: number,
  toHertz: number,
  seconds: number,
  gain: number,
  delay = 0,
): Note {
  return { wave, hertz, toHertz, seconds, gain, delay }
}
