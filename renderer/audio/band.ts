import { INSTRUMENTS, type Instrument } from './instruments.ts'
import { secondsAt, type Part, type Score, type ScoreNote, type Tune } from './score.ts'
import { heldSecondsOf, SAMPLE_RATE, samplesOf } from './voice.ts'

const ECHO_BEATS = 0.75
/** Each repeat is softer and duller than the last, and comes from the right. */
const ECHO = { feedback: 0.3, brightness: 0.25, left: 0.38, right: 0.92 }

interface Gains {
  left: number
  right: number
  echo: number
}

/** A note of the tune, on one instrument. */
interface Stroke {
  /** In samples from the top of the tune. */
  start: number
  gains: Gains
  samples: () => Float32Array
}

/** A stroke while it sounds. Its start goes on counting in later laps. */
interface Voice extends Omit<Stroke, 'samples'> {
  samples: Float32Array
}

export const gainOfDecibels = (decibels: number): number => 10 ** (decibels / 20)

function gainsOf({ decibels = 0, pan = 0 }: Part, { echo = 0 }: Instrument, force: number): Gains {
  const gain = force * gainOfDecibels(decibels)
  const angle = ((pan + 1) * Math.PI) / 4
  return { left: gain * Math.cos(angle), right: gain * Math.sin(angle), echo: gain * echo }
}

const sampleAt = (tune: Tune, beat: number): number => Math.round(secondsAt(tune, beat) * SAMPLE_RATE)

/** Most notes come again and again, so each is worked out once, when it is first played. */
function strokesOf(tune: Tune, notes: readonly ScoreNote[], part: Part, instrument: Instrument): Stroke[] {
  const known: Record<string, Float32Array> = {}
  const strokes = notes.map(({ beat, beats, pitch, bentFrom, force }) => {
    const heldSeconds = heldSecondsOf(instrument, secondsAt(tune, beat + beats) - secondsAt(tune, beat))
    const key = [pitch, bentFrom, heldSeconds.toFixed(3)].join()
    return {
      start: sampleAt(tune, beat),
      gains: gainsOf(part, instrument, force),
      samples: () => (known[key] ??= samplesOf(instrument, { pitch, bentFrom, heldSeconds })),
    }
  })
  return instrument.doubledBy ? [...strokes, ...strokesOf(tune, notes, part, instrument.doubledBy)] : strokes
}

/** Adds a voice to both channels and to the echo of a stretch, whose first sample is `first`. */
function pour(
  voice: Voice,
  first: number,
  left: Float32Array,
  right: Float32Array,
  sent: Float32Array,
): void {
  const { samples, gains } = voice
  const { left: toLeft, right: toRight, echo: toEcho } = gains
  const offset = (voice.start - first) | 0
  const end = Math.min(left.length, offset + samples.length)
  for (let index = Math.max(0, offset); index < end; index++) {
    const sample = samples[index - offset] ?? 0
    left[index] = (left[index] ?? 0) + toLeft * sample
    right[index] = (right[index] ?? 0) + toRight * sample
    sent[index] = (sent[index] ?? 0) + toEcho * sample
  }
}

/** Turns some of a tune's parts into samples, one stretch after another and round and round. */
export class Band {
  private readonly strokes: Stroke[]
  private readonly loop: number
  private readonly echo: Float32Array
  private voices: Voice[] = []
  private dulled = 0
  private next = 0

  constructor(tune: Tune, score: Score, parts: readonly [name: string, part: Part][]) {
    this.loop = sampleAt(tune, score.beats)
    this.echo = new Float32Array(Math.round(ECHO_BEATS * sampleAt(tune, 1)))
    this.strokes = parts.flatMap(([name, part]) =>
      strokesOf(tune, score.notes[name] ?? [], part, INSTRUMENTS[part.instrument]),
    )
  }

  /** Fills both channels. `first` counts samples from the top of the tune, and goes on counting in later laps. */
  play(first: number, left: Float32Array, right: Float32Array): void {
    if (first !== this.next) this.hush()
    this.next = first + left.length
    this.startVoices(first, this.next)
    const sent = new Float32Array(left.length)
    for (const voice of this.voices) pour(voice, first, left, right, sent)
    this.voices = this.voices.filter(({ start, samples }) => start + samples.length > this.next)
    this.addEcho(sent, first, left, right)
  }

  private hush(): void {
    this.voices = []
    this.echo.fill(0)
  }

  private startVoices(from: number, until: number): void {
    for (let top = from - (from % this.loop); top < until; top += this.loop) {
      for (const stroke of this.strokes) {
        const start = top + stroke.start
        if (start >= from && start < until) this.voices.push({ ...stroke, start, samples: stroke.samples() })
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
