// Tunes are worked out here, sample by sample: a few Web Audio nodes for each note cost several times as much.
import type { Instrument } from './instruments.ts'
import type { ScoreNote } from './score.ts'
import { hertzAt } from './sound.ts'

export const SAMPLE_RATE = 48_000

/** Pitch, filter and envelope are worked out once for so many samples. */
const BLOCK = 64
const TABLE_SIZE = 1024
const HIGHEST_HARMONIC_HERTZ = 10_000
/** Harmonics above this tire the ear, and are the effects' to use. */
const BRIGHTEST_HERTZ = 5000
const VIBRATO_HERTZ = 5.5
const BEND_SECONDS = 0.16
/** After so many times its decay, a note with no sustain cannot be heard. */
const DECAYS = 5

/** All that decides how a note sounds on an instrument. */
export interface Tone extends Pick<ScoreNote, 'pitch' | 'bentFrom'> {
  heldSeconds: number
}

const tables = new Map<string, Float32Array>()

/** One cycle of a wave. It has fewer harmonics for a high note, which would otherwise alias. */
function tableOf(harmonics: readonly number[], hertz: number): Float32Array {
  const kept = harmonics.slice(0, 2 ** Math.floor(Math.log2(HIGHEST_HARMONIC_HERTZ / hertz)))
  const key = kept.join()
  let table = tables.get(key)
  if (!table) {
    const cycle = new Float32Array(TABLE_SIZE + 1).map((_, index) =>
      kept.reduce(
        (sum, gain, below) => sum + gain * Math.sin((2 * Math.PI * (below + 1) * index) / TABLE_SIZE),
        0,
      ),
    )
    const peak = Math.max(...cycle)
    table = cycle.map((sample) => sample / peak)
    tables.set(key, table)
  }
  return table
}

function glide([from, to]: readonly [number, number], time: number, decay: number): number {
  return to + (from - to) * Math.exp(-time / decay)
}

/** A drum rings out whatever is written, and a plucked note may die before its end. */
export function heldSecondsOf({ hertz, attack, decay, sustain }: Instrument, writtenSeconds: number): number {
  const ringing = sustain === 0 ? DECAYS * decay : Infinity
  return Math.max(attack, hertz ? ringing : Math.min(writtenSeconds, ringing))
}

function hertzOfTone({ hertz, decay, vibrato = 0 }: Instrument, tone: Tone, time: number): number {
  if (hertz) return glide(hertz, time, decay / 2)
  const { pitch = 0, bentFrom = pitch, heldSeconds } = tone
  const bent = Math.min(1, time / Math.min(BEND_SECONDS, heldSeconds / 2)) ** 2
  const depth = (vibrato / 100) * Math.min(1, Math.max(0, 3 * (time - BEND_SECONDS)))
  return hertzAt(bentFrom + (pitch - bentFrom) * bent + depth * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time))
}

function gainAt({ gain, attack, decay, sustain, release }: Instrument, tone: Tone, time: number): number {
  const shape = time < attack ? time / attack : glide([1, sustain], time - attack, decay)
  const left = Math.max(0, 1 - Math.max(0, time - tone.heldSeconds) / release)
  return gain * shape * left ** 4
}

/** A value that moves, by the seconds since the note began. */
type Curve = (time: number) => number

function fillWithWave(samples: Float32Array, table: Float32Array, hertz: Curve): void {
  for (let index = 0, phase = 0; index < samples.length;) {
    const step = (hertz(index / SAMPLE_RATE) * TABLE_SIZE) / SAMPLE_RATE
    for (const end = index + BLOCK; index < end; index++) {
      const whole = phase | 0
      const before = table[whole] ?? 0
      samples[index] = before + ((table[whole + 1] ?? 0) - before) * (phase - whole)
      phase += step
      if (phase >= TABLE_SIZE) phase -= TABLE_SIZE
    }
  }
}

function fillWithNoise(samples: Float32Array): void {
  for (let index = 0, noise = 1; index < samples.length; index++) {
    noise = (Math.imul(noise, 1_664_525) + 1_013_904_223) | 0
    samples[index] = noise / 2 ** 31
  }
}

/** A state-variable filter, which stays stable while its frequency moves. */
function filter(samples: Float32Array, pass: 'low' | 'band', hertz: Curve): void {
  const isLow = pass === 'low'
  for (let index = 0, band = 0, low = 0; index < samples.length;) {
    const pace = Math.tan((Math.PI * hertz(index / SAMPLE_RATE)) / SAMPLE_RATE)
    const scale = 1 / (1 + pace * (pace + 1))
    for (const end = index + BLOCK; index < end; index++) {
      const bandNow = scale * (band + pace * ((samples[index] ?? 0) - low))
      const lowNow = low + pace * bandNow
      band = 2 * bandNow - band
      low = 2 * lowNow - low
      samples[index] = isLow ? lowNow : bandNow
    }
  }
}

function amplify(samples: Float32Array, envelope: Curve): void {
  for (let index = 0, gain = 0; index < samples.length;) {
    const end = index + BLOCK
    const slope = (envelope(end / SAMPLE_RATE) - gain) / BLOCK
    for (; index < end; index++, gain += slope) samples[index] = gain * (samples[index] ?? 0)
  }
}

/** One whole note: a wave or noise, through a filter, under an envelope. */
export function samplesOf(instrument: Instrument, tone: Tone): Float32Array {
  const { wave, brightness, decay, release } = instrument
  const samples = new Float32Array(Math.ceil(((tone.heldSeconds + release) * SAMPLE_RATE) / BLOCK) * BLOCK)
  const hertz: Curve = (time) => hertzOfTone(instrument, tone, time)
  if (wave === 'noise') {
    fillWithNoise(samples)
    filter(samples, 'band', hertz)
  } else fillWithWave(samples, tableOf(wave, instrument.hertz?.[0] ?? hertzAt(tone.pitch ?? 0)), hertz)
  if (brightness)
    filter(samples, 'low', (time) => Math.min(BRIGHTEST_HERTZ, hertz(time) * glide(brightness, time, decay)))
  amplify(samples, (time) => gainAt(instrument, tone, time))
  return samples
}
