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

export interface TimedNote extends Pick<ScoreNote, 'pitch' | 'bentFrom' | 'force'> {
  /** In samples. */
  start: number
  seconds: number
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

/** One note while it sounds: a wave or noise, through a filter, under an envelope. */
export class Voice {
  private readonly table: Float32Array | undefined
  private readonly hertz: number
  private readonly heldSeconds: number
  private readonly length: number
  private readonly block = new Float32Array(BLOCK)
  private age = 0
  private phase = 0
  private noise: number
  private band = 0
  private low = 0
  /** The envelope at the start of the block, and at its end. */
  private gainFrom = 0
  private gainTo = 0

  constructor(
    private readonly instrument: Instrument,
    private readonly note: TimedNote,
  ) {
    const { wave, hertz, attack, decay, sustain, release } = instrument
    const ringing = sustain === 0 ? DECAYS * decay : Infinity
    this.hertz = hertz?.[0] ?? hertzAt(note.pitch ?? 0)
    this.table = wave === 'noise' ? undefined : tableOf(wave, this.hertz)
    this.heldSeconds = Math.max(attack, hertz ? ringing : Math.min(note.seconds, ringing))
    this.length = Math.ceil(((this.heldSeconds + release) * SAMPLE_RATE) / BLOCK) * BLOCK
    this.noise = note.start | 0
  }

  get isOver(): boolean {
    return this.age >= this.length
  }

  /** Adds its next samples to a stretch of sound, whose first sample is `first`. */
  addTo(samples: Float32Array, first: number): void {
    const { block } = this
    let index = this.note.start + this.age - first
    while (index < samples.length && !this.isOver) {
      const done = this.age % BLOCK
      if (done === 0) this.fillBlock()
      const count = Math.min(BLOCK - done, samples.length - index)
      const slope = (this.gainTo - this.gainFrom) / BLOCK
      let gain = this.gainFrom + slope * done
      for (let step = done; step < done + count; step++, index++, gain += slope)
        samples[index] = (samples[index] ?? 0) + gain * (block[step] ?? 0)
      this.age += count
    }
  }

  private fillBlock(): void {
    const { table, instrument } = this
    const time = this.age / SAMPLE_RATE
    const hertz = this.hertzAt(time)
    if (table) this.fillWithWave(table, hertz)
    else this.fillWithNoise()
    if (!table) this.filter('band', hertz)
    else if (instrument.brightness)
      this.filter(
        'low',
        Math.min(BRIGHTEST_HERTZ, hertz * glide(instrument.brightness, time, instrument.decay)),
      )
    this.gainFrom = this.gainTo
    this.gainTo = this.gainAt(time + BLOCK / SAMPLE_RATE)
  }

  private hertzAt(time: number): number {
    const { hertz, decay, vibrato = 0 } = this.instrument
    if (hertz) return glide(hertz, time, decay / 2)
    const { pitch = 0, bentFrom = pitch } = this.note
    if (vibrato === 0 && bentFrom === pitch) return this.hertz
    const bent = Math.min(1, time / Math.min(BEND_SECONDS, this.heldSeconds / 2)) ** 2
    const depth = (vibrato / 100) * Math.min(1, Math.max(0, 3 * (time - BEND_SECONDS)))
    return hertzAt(
      bentFrom + (pitch - bentFrom) * bent + depth * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time),
    )
  }

  private gainAt(time: number): number {
    const { gain, attack, decay, sustain, release } = this.instrument
    const shape = time < attack ? time / attack : glide([1, sustain], time - attack, decay)
    const left = Math.max(0, 1 - Math.max(0, time - this.heldSeconds) / release)
    return gain * this.note.force * shape * left ** 4
  }

  private fillWithWave(table: Float32Array, hertz: number): void {
    const step = (hertz * TABLE_SIZE) / SAMPLE_RATE
    let { phase } = this
    for (let index = 0; index < BLOCK; index++) {
      const whole = phase | 0
      const before = table[whole] ?? 0
      this.block[index] = before + ((table[whole + 1] ?? 0) - before) * (phase - whole)
      phase += step
      if (phase >= TABLE_SIZE) phase -= TABLE_SIZE
    }
    this.phase = phase
  }

  private fillWithNoise(): void {
    let { noise } = this
    for (let index = 0; index < BLOCK; index++) {
      noise = (Math.imul(noise, 1_664_525) + 1_013_904_223) | 0
      this.block[index] = noise / 2 ** 31
    }
    this.noise = noise
  }

  /** A state-variable filter, which stays stable while its frequency moves. */
  private filter(pass: 'low' | 'band', hertz: number): void {
    const { block } = this
    const pace = Math.tan((Math.PI * hertz) / SAMPLE_RATE)
    const scale = 1 / (1 + pace * (pace + 1))
    const isLow = pass === 'low'
    let { band, low } = this
    for (let index = 0; index < BLOCK; index++) {
      const bandNow = scale * (band + pace * ((block[index] ?? 0) - low))
      const lowNow = low + pace * bandNow
      band = 2 * bandNow - band
      low = 2 * lowNow - low
      block[index] = isLow ? lowNow : bandNow
    }
    this.band = band
    this.low = low
  }
}
