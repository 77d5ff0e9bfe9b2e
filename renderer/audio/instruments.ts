import { range } from '#shared/engine/basics.ts'

export interface Instrument {
  /** The strength of each harmonic. */
  wave: readonly number[] | 'noise'
  gain: number
  /** Seconds to full strength. From there it sinks towards `sustain`, two thirds of the way in `decay`. */
  attack: number
  decay: number
  sustain: number
  /** Seconds that it rings on after the note's end. */
  release: number
  /** A low-pass filter that moves between these multiples of the pitch, as fast as the note decays. */
  brightness?: readonly [from: number, to: number]
  /** Its depth in cents. It grows on a long note, as a player's does. */
  vibrato?: number
  /** How much of it goes to the echo, from 0 to 1. */
  echo?: number
  /** A drum's pitch, or the middle of its noise, as it falls. */
  hertz?: readonly [from: number, to: number]
  /** Sounds with it. */
  doubledBy?: Instrument
}

const SINE = [1]
const SAWTOOTH = range(32).map((below) => 1 / (below + 1))
const SQUARE = SAWTOOTH.map((gain, below) => (below % 2 === 0 ? gain : 0))

const drum = (
  wave: Instrument['wave'],
  from: number,
  to: number,
  decay: number,
  gain: number,
): Instrument => ({
  wave,
  hertz: [from, to],
  gain,
  attack: 0.002,
  decay,
  sustain: 0,
  release: decay,
})

/** Their gains make a band: a melody in front, the bass just behind it, then chords and drums. */
// oxfmt-ignore
export const INSTRUMENTS = {
  // Melodies
  chip:      { wave: SQUARE,   gain: 0.75, attack: 0.006, decay: 0.16, sustain: 0.5,  release: 0.07, brightness: [6, 2.5], vibrato: 14, echo: 0.3 },
  synth:     { wave: SAWTOOTH, gain: 0.9, attack: 0.012, decay: 0.25, sustain: 0.6,  release: 0.12, brightness: [6, 2.5], vibrato: 12, echo: 0.4 },
  brass:     { wave: SAWTOOTH, gain: 0.9,  attack: 0.035, decay: 0.09, sustain: 0.8,  release: 0.09, brightness: [1.5, 4], vibrato: 12, echo: 0.25 },
  flute:     { wave: [1, 0.22, 0.1, 0.03],   gain: 0.55, attack: 0.05, decay: 0.3, sustain: 0.8, release: 0.12, vibrato: 16, echo: 0.35 },
  theremin:  { wave: [1, 0.1, 0.04],         gain: 0.5,  attack: 0.09, decay: 0.5, sustain: 0.9, release: 0.25, vibrato: 30, echo: 0.5 },
  vibes:     { wave: [1, 0, 0, 0.3],         gain: 0.95, attack: 0.004, decay: 0.6, sustain: 0, release: 0.35, brightness: [6, 1.5], echo: 0.35 },
  marimba:   { wave: [1, 0, 0, 0.5],         gain: 1.5,  attack: 0.003, decay: 0.17, sustain: 0, release: 0.2, brightness: [5, 1], echo: 0.3 },
  bell:      { wave: [1, 0.35, 0, 0.2, 0, 0.08], gain: 0.8, attack: 0.003, decay: 0.55, sustain: 0, release: 0.5, brightness: [6, 2], echo: 0.5 },
  /** After the đàn tranh. */
  zither:    { wave: [1, 0.7, 0.55, 0.3, 0.25, 0.12, 0.1, 0.05], gain: 1.1, attack: 0.003, decay: 0.3, sustain: 0, release: 0.3, brightness: [8, 1.5], vibrato: 22, echo: 0.3 },
  /** After the đàn bầu, whose one string is plucked and then bent. */
  monochord: { wave: [1, 0.45, 0.15, 0.06],  gain: 0.95, attack: 0.006, decay: 0.8, sustain: 0.1, release: 0.25, vibrato: 38, echo: 0.4 },

  // Accompaniment
  pad:       { wave: SAWTOOTH, gain: 0.19, attack: 0.25,  decay: 0.8,  sustain: 0.8,  release: 0.3,  brightness: [1.5, 3] },
  keys:      { wave: [1, 0.4, 0.12, 0.08],   gain: 0.31, attack: 0.006, decay: 0.6, sustain: 0.15, release: 0.12, echo: 0.15 },
  pluck:     { wave: SAWTOOTH, gain: 0.7,  attack: 0.004, decay: 0.11, sustain: 0,    release: 0.08, brightness: [6, 1.2], echo: 0.35 },
  roundBass: { wave: [1, 0.45, 0.18, 0.06],  gain: 0.8,  attack: 0.008, decay: 0.35, sustain: 0.4, release: 0.06 },
  synthBass: { wave: SAWTOOTH, gain: 1.05, attack: 0.005, decay: 0.1,  sustain: 0.5,  release: 0.04, brightness: [10, 3] },

  // Drums
  kick:      drum(SINE, 150, 48, 0.06, 1.8),
  tom:       drum(SINE, 210, 115, 0.09, 1.2),
  snare:     { ...drum('noise', 2400, 1700, 0.05, 2.3), doubledBy: drum(SINE, 240, 180, 0.035, 0.8) },
  brush:     drum('noise', 3200, 2600, 0.06, 1.2),
  hat:       drum('noise', 8000, 7500, 0.02, 0.7),
  woodblock: { ...drum(SINE, 1080, 1040, 0.018, 1.2), doubledBy: drum(SINE, 2750, 2700, 0.007, 0.4) },
  anvil:     { ...drum(SINE, 1480, 1480, 0.09, 0.5), doubledBy: drum(SINE, 4080, 4080, 0.05, 0.2) },
} satisfies Record<string, Instrument>

export type InstrumentName = keyof typeof INSTRUMENTS
