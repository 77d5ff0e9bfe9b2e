import { INSTRUMENTS, type Instrument } from './instruments.ts'
import { secondsAt, type Part, type Score, type Tune } from './score.ts'
import { SAMPLE_RATE, Voice, type TimedNote } from './voice.ts'

const ECHO_BEATS = 0.75
/** Each repeat is softer and duller than the last, and comes from the right. */
const ECHO = { feedback: 0.3, brightness: 0.25, left: 0.38, right: 0.92 }

interface Player {
  instrument: Instrument
  /** Timed from the top of the tune. */
  notes: TimedNote[]
  voices: Voice[]
  gains: { left: number; right: number; echo: number }
}

export const gainOfDecibels = (decibels: number): number => 10 ** (decibels / 20)

function gainsOf({ decibels = 0, pan = 0 }: Part, { echo = 0 }: Instrument): Player['gains'] {
  const gain = gainOfDecibels(decibels)
  const angle = ((pan + 1) * Math.PI) / 4
  return { left: gain * Math.cos(angle), right: gain * Math.sin(angle), echo: gain * echo }
}

/** Turns some of a tune's parts into samples, one stretch after another and round and round. */
export class Band {
  private readonly players: Player[]
  private readonly loop: number
  private readonly echo: Float32Array
  private dulled = 0
  private next = 0

  constructor(tune: Tune, score: Score, parts: readonly [name: string, part: Part][]) {
    const sampleAt = (beat: number): number => Math.round(secondsAt(tune, beat) * SAMPLE_RATE)
    this.loop = sampleAt(score.beats)
    this.echo = new Float32Array(Math.round(ECHO_BEATS * sampleAt(1)))
    this.players = parts.map(([name, part]) => {
      const instrument: Instrument = INSTRUMENTS[part.instrument]
      const notes = (score.notes[name] ?? []).map(({ beat, beats, ...note }) => {
        const start = sampleAt(beat)
        return { ...note, start, seconds: (sampleAt(beat + beats) - start) / SAMPLE_RATE }
      })
      return { instrument, notes, voices: [], gains: gainsOf(part, instrument) }
    })
  }

  /** Fills both channels. `first` counts samples from the top of the tune, and goes on counting in later laps. */
  play(first: number, left: Float32Array, right: Float32Array): void {
    if (first !== this.next) this.hush()
    const { length } = left
    this.next = first + length
    const alone = new Float32Array(length)
    const sent = new Float32Array(length)
    for (const player of this.players) {
      this.startNotes(player, first, this.next)
      if (player.voices.length === 0) continue
      for (const voice of player.voices) voice.addTo(alone, first)
      player.voices = player.voices.filter(({ isOver }) => !isOver)
      pour(alone, player.gains, left, right, sent)
    }
    this.addEcho(sent, first, left, right)
  }

  private hush(): void {
    for (const player of this.players) player.voices = []
    this.echo.fill(0)
  }

  private startNotes({ instrument, notes, voices }: Player, from: number, until: number): void {
    for (let top = from - (from % this.loop); top < until; top += this.loop) {
      for (const note of notes) {
        const start = top + note.start
        if (start < from || start >= until) continue
        voices.push(new Voice(instrument, { ...note, start }))
        if (instrument.doubledBy) voices.push(new Voice(instrument.doubledBy, { ...note, start }))
      }
    }
  }

  private addEcho(samples: Float32Array, first: number, left: Float32Array, right: Float32Array): void {
    const { echo } = this
    let { dulled } = this
    for (let index = 0, place = first % echo.length; index < samples.length; index++) {
      // The tiny offset keeps a silence from decaying into subnormal numbers, which are slow.
      dulled += ECHO.brightness * ((echo[place] ?? 0) - dulled) + 1e-20
      echo[place] = (samples[index] ?? 0) + ECHO.feedback * dulled
      left[index] = (left[index] ?? 0) + ECHO.left * dulled
      right[index] = (right[index] ?? 0) + ECHO.right * dulled
      if (++place === echo.length) place = 0
    }
    this.dulled = dulled
  }
}

/** Adds the samples to each channel and to the echo, and leaves silence. One pass costs less than four. */
function pour(
  samples: Float32Array,
  gains: Player['gains'],
  left: Float32Array,
  right: Float32Array,
  sent: Float32Array,
): void {
  const { left: toLeft, right: toRight, echo: toEcho } = gains
  for (let index = 0; index < samples.length; index++) {
    const sample = samples[index] ?? 0
    if (sample === 0) continue
    samples[index] = 0
    left[index] = (left[index] ?? 0) + toLeft * sample
    right[index] = (right[index] ?? 0) + toRight * sample
    sent[index] = (sent[index] ?? 0) + toEcho * sample
  }
}
