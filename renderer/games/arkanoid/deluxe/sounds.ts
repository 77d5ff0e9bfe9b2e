import { melody, type Note, type Sound } from '#renderer/audio/sound.ts'
import { jingle, slide } from '#renderer/audio/tunes.ts'
import type { CapsuleKind, Event } from '#shared/games/arkanoid/deluxe/state.ts'
import { SOUNDS as CLASSIC } from '../sounds.ts'

const chime = (score: string, beatSeconds = 0.055): Sound => ({
  notes: melody(score, { wave: 'triangle', beatSeconds, gain: 0.45 }),
})

const boom = (seconds: number, delay = 0): Note[] => [
  slide('noise', 1400, 110, seconds, 0.6, delay),
  slide('sine', 130, 38, seconds, 0.7, delay),
]

export const CAPSULE_SOUNDS: Record<CapsuleKind, Sound> = {
  wide: { notes: [slide('triangle', 294, 587, 0.25, 0.45), slide('triangle', 294, 440, 0.25, 0.3)] },
  multiball: chime('D5 A5 D5 B5 D5 D6'),
  laser: { notes: [slide('sawtooth', 220, 1760, 0.22, 0.2), slide('square', 1760, 1760, 0.06, 0.12, 0.24)] },
  catch: chime('A5 E5 A5 -'),
  slow: { notes: [slide('sine', 1175, 294, 0.5, 0.45)] },
  pierce: { notes: [slide('noise', 300, 4200, 0.4, 0.45), slide('sawtooth', 110, 294, 0.35, 0.22)] },
  life: chime('D6'),
  narrow: { notes: [slide('square', 311, 208, 0.14, 0.2), slide('square', 220, 139, 0.24, 0.2, 0.14)] },
}

export const SOUNDS: Record<Exclude<Event['type'], 'brick' | 'capsule-caught'> | 'guardianComes', Sound> = {
  'level-began': CLASSIC.levelBegins,
  'level-cleared': CLASSIC.levelCleared,
  'life-lost': CLASSIC.ballLost,
  'life-earned': chime('A5 D6 F#6 E6 A6 -', 0.075),
  'help-began': chime('E6 . B5 E6 -'),
  serve: CLASSIC.serve,
  wall: CLASSIC.wall,
  bounce: CLASSIC.platform,
  clang: { notes: [slide('square', 932, 900, 0.05, 0.1), slide('sine', 1397, 1380, 0.2, 0.2)] },
  blast: { notes: boom(0.35) },
  laser: { notes: [slide('sawtooth', 1900, 420, 0.1, 0.13)] },
  portal: { notes: [slide('sine', 880, 220, 0.1, 0.35), slide('sine', 330, 1320, 0.16, 0.35, 0.08)] },
  lightning: { notes: [slide('noise', 6000, 700, 0.22, 0.45), slide('sawtooth', 90, 60, 0.18, 0.2)] },
  'ball-caught': { notes: [slide('sine', 392, 196, 0.09, 0.5)] },
  'ball-fell': { notes: [slide('sine', 260, 90, 0.18, 0.3)] },
  'ball-recalled': CLASSIC.freeServe,
  'capsule-dropped': { notes: [slide('sine', 1320, 1760, 0.07, 0.16)] },
  'power-ended': { notes: melody('A5 D5', { wave: 'sine', beatSeconds: 0.07, gain: 0.25 }) },
  'platform-hit': { notes: [slide('sawtooth', 180, 70, 0.25, 0.3), slide('noise', 2400, 500, 0.2, 0.4)] },
  guardianComes: jingle('D4 - D#4 - D4 . G#4 - - G4 - -', 'D2 . D2 . D2 . G#2 - - G2 - -', 0.11),
  'guardian-hit': { notes: [slide('square', 196, 98, 0.16, 0.25), slide('noise', 2200, 400, 0.14, 0.45)] },
  'guardian-warns': { notes: [slide('sawtooth', 82, 247, 0.75, 0.16)] },
  'guardian-attacks': {
    notes: [slide('noise', 3200, 500, 0.22, 0.35), slide('square', 494, 165, 0.16, 0.14)],
  },
  'guardian-angry': { notes: [slide('sawtooth', 147, 62, 0.8, 0.3), slide('sawtooth', 156, 66, 0.8, 0.25)] },
  'guardian-beaten': {
    notes: [...[0, 0.38, 0.75, 1.12].flatMap((delay) => boom(0.3, delay)), ...boom(1.1, 1.45)],
  },
}
