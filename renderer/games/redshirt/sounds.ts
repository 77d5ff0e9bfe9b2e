import { melody, type Note, type Sound } from '#renderer/audio/sound.ts'
import { delayed, duet } from '#renderer/audio/tunes.ts'
import { at, range } from '#shared/engine/basics.ts'
import type { Event, State } from '#shared/games/redshirt/state.ts'

/** A cloud of high bells that climbs, or falls. */
function shimmer(fromHertz: number, toHertz: number, seconds: number): Note[] {
  return range(12).map((index) => ({
    wave: 'sine',
    hertz: fromHertz * (toHertz / fromHertz) ** (index / 11) * (index % 2 === 0 ? 1 : 1.26),
    seconds: seconds / 4,
    delay: (index * seconds) / 14,
    gain: 0.13,
  }))
}

const tune = duet({ wave: 'sawtooth', gain: 0.16 }, { wave: 'triangle', gain: 0.4 })

const beeps = (score: string, beatSeconds: number, gain = 0.25): Sound => ({
  notes: melody(score, { wave: 'triangle', beatSeconds, gain }),
})

/** A fanfare that loses its nerve on the last note. */
const ABOARD = tune('D4 . D4 G4 - A4 B4 - D5 - C#5 -', 'G2 - - - D3 - G2 - - - A2 -', 0.115)
const PLANETSIDE = tune('E4 - A#4 - A4 F4 E4 - C#4 - E4 -', 'E2 - - - F2 - - - E2 - - -', 0.115)

/** Crystals chime up and down a pentatonic scale. */
const CHIMES = ['D6', 'E6', 'G6', 'A6', 'B6', 'A6', 'G6', 'E6'].map((note): Sound => ({
  notes: melody(note, { wave: 'sine', beatSeconds: 0.06, gain: 0.16 }),
}))

export const SOUNDS: Record<Exclude<Event['type'], 'dot' | 'arriving'>, Sound> = {
  running: { notes: [{ wave: 'sine', hertz: 900, toHertz: 1500, seconds: 0.18, gain: 0.22 }] },
  pill: tune('G4 C5 E5 G5 - E5 G5 -', 'C3 - - C3 - G3 C3 -', 0.07),
  'flee-warning': beeps('A5 . . . A5 . . . A5', 0.11),
  'flee-ended': { notes: [{ wave: 'sawtooth', hertz: 300, toHertz: 90, seconds: 0.3, gain: 0.18 }] },
  zapped: {
    notes: [
      { wave: 'square', hertz: 1900, toHertz: 240, seconds: 0.2, gain: 0.18 },
      { wave: 'sine', hertz: 180, toHertz: 700, seconds: 0.09, delay: 0.18, gain: 0.45 },
    ],
  },
  returned: beeps('C3 F#3 C3 F#3', 0.05, 0.4),
  tunnel: { notes: shimmer(900, 2200, 0.3) },
  refilled: beeps('G5 B5 D6 G6 . D6 G6 -', 0.07, 0.35),
  grabbed: {
    notes: [
      { wave: 'noise', hertz: 500, toHertz: 150, seconds: 0.16, gain: 0.5 },
      { wave: 'sawtooth', hertz: 620, toHertz: 940, seconds: 0.1, gain: 0.2 },
      { wave: 'sawtooth', hertz: 940, toHertz: 260, seconds: 0.4, delay: 0.1, gain: 0.2 },
    ],
  },
  caught: delayed({ notes: shimmer(2000, 600, 0.6) }, 0.5),
  fired: {
    notes: [
      { wave: 'sawtooth', hertz: 2400, toHertz: 1500, seconds: 0.22, gain: 0.14 },
      { wave: 'square', hertz: 1230, toHertz: 720, seconds: 0.22, gain: 0.1 },
    ],
  },
  stunned: delayed(beeps('G5 D#5 F5 C#5 D#5 B4', 0.045, 0.3), 0.15),
  woke: { notes: [{ wave: 'sawtooth', hertz: 90, toHertz: 260, seconds: 0.22, gain: 0.2 }] },
  'door-shut': {
    notes: [
      { wave: 'noise', hertz: 3200, toHertz: 900, seconds: 0.1, gain: 0.3 },
      { wave: 'sine', hertz: 150, toHertz: 55, seconds: 0.18, delay: 0.08, gain: 0.6 },
    ],
  },
  bumped: { notes: [{ wave: 'triangle', hertz: 210, toHertz: 110, seconds: 0.12, gain: 0.55 }] },
  'door-opened': { notes: [{ wave: 'noise', hertz: 900, toHertz: 3200, seconds: 0.2, gain: 0.2 }] },
  'door-ready': beeps('C5 G5', 0.05, 0.18),
  'no-charge': beeps('D4 G#3', 0.05, 0.3),
  'no-door': beeps('D3 C#3', 0.05, 0.35),
  // The fanfare again, which this time gets to its end.
  ending: tune(
    'D4 . D4 G4 - A4 B4 - D5 - B4 - C5 . C5 E5 - D5 C5 - B4 - A4 - D4 . D4 G4 - A4 B4 - D5 - E5 F#5 G5 - D5 - B4 D5 G5 - - - - -',
    'G2 - - - - - D3 - - - G2 - C3 - - - - - A2 - - - D3 - G2 - - - - - E3 - - - C3 D3 G2 - - - D3 - G2 - - - - -',
    0.19,
  ),
  message: beeps('E6 B6 . E6 B6', 0.05),
  cleared: tune('D4 G4 B4 D5 - B4 C5 E5 - F#5 G5 - - -', 'G2 - - G3 - - C3 - - D3 G2 - - -', 0.11),
  won: tune('D4 . D4 G4 - A4 B4 - D5 - E5 F#5 G5 - - - -', 'G2 - - - D3 - G2 - - - C3 D3 G2 - - - -', 0.14),
  lost: tune('D4 . D4 G4 - F4 D#4 - D4 - C#4 - - -', 'G2 - - - - - C2 - - - A2 - - -', 0.18),
}

const BEAM_IN: Sound = { notes: shimmer(600, 2000, 1) }

export const PROMOTION: Sound = tune('G4 B4 D5 G5 - D5 G5 - - -', 'G2 - - G3 - D3 G2 - - -', 0.11)
export const FIREWORK: Sound = {
  notes: [{ wave: 'noise', hertz: 1400, toHertz: 300, seconds: 0.35, gain: 0.2 }],
}

/** The tricorder's. It rises with `alarm`, from 0 to 1. */
export function ping(alarm: number): Sound {
  const hertz = 620 + 420 * alarm
  return { notes: [{ wave: 'sine', hertz, toHertz: 0.94 * hertz, seconds: 0.07, gain: 0.13 + 0.16 * alarm }] }
}

export function soundsOf(event: Event, state: State): Sound[] {
  if (event.type === 'dot') return [at(CHIMES, state.dots.length % CHIMES.length)]
  if (event.type === 'arriving') return [BEAM_IN, state.isAway ? PLANETSIDE : ABOARD]
  return [SOUNDS[event.type]]
}
