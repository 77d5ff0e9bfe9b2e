// Measures of rendered sound. Levels are in decibels of full scale.
import { SAMPLE_RATE } from '#renderer/audio/voice.ts'

/** Left and right. */
export type Audio = Float32Array[]

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number]

/** The K-weighting of ITU-R BS.1770, for 48 kHz. */
const K_WEIGHTING: Biquad[] = [
  [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077],
  [1, -2, 1, -1.99004745, 0.99007225],
]
const OCTAVES = [63, 125, 250, 500, 1000, 2000, 4000, 8000]
/** About as long as the shortest effects. */
const MOMENT_SECONDS = 0.03

const decibels = (power: number) => 10 * Math.log10(power)

function filter(audio: Audio, [b0, b1, b2, a1, a2]: Biquad): Audio {
  return audio.map((samples) => {
    const filtered = new Float32Array(samples.length)
    for (let index = 0, first = 0, second = 0; index < samples.length; index++) {
      const sample = samples[index]!
      const result = (filtered[index] = b0 * sample + first)
      // The tiny offset keeps a silence from decaying into subnormal numbers, which are slow.
      first = b1 * sample - a1 * result + second + 1e-20
      second = b2 * sample - a2 * result
    }
    return filtered
  })
}

function pass(kind: 'octave' | 'high', hertz: number): Biquad {
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE
  const [cos, alpha] = [Math.cos(angle), Math.sin(angle) / (kind === 'octave' ? 2 * Math.SQRT2 : Math.SQRT2)]
  const [b0, b1, b2] = kind === 'octave' ? [alpha, 0, -alpha] : [(1 + cos) / 2, -1 - cos, (1 + cos) / 2]
  const a0 = 1 + alpha
  return [b0 / a0, b1 / a0, b2 / a0, (-2 * cos) / a0, (1 - alpha) / a0]
}

export function slice(audio: Audio, from: number, to: number): Audio {
  return audio.map((samples) =>
    samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE)),
  )
}

export function level(audio: Audio) {
  let sum = 0
  for (const samples of audio)
    for (let index = 0; index < samples.length; index++) sum += samples[index]! ** 2
  return decibels(sum / audio[0]!.length)
}

export function peak(audio: Audio) {
  let most = 0
  for (const samples of audio)
    for (let index = 0; index < samples.length; index++) most = Math.max(most, Math.abs(samples[index]!))
  return decibels(most ** 2)
}

/** In LUFS, with no gate. */
export const loudness = (audio: Audio) => level(K_WEIGHTING.reduce(filter, audio)) - 0.691

/** A click is a step in the wave, which reaches far above any note. This is the peak of what is up there. */
export function treblePeak(audio: Audio) {
  const high = pass('high', 16_000)
  return peak(slice([high, high, high].reduce(filter, audio), 0.01, Infinity))
}

function loudestMoment(audio: Audio) {
  let most = -Infinity
  for (let from = 0; from + MOMENT_SECONDS < audio[0]!.length / SAMPLE_RATE; from += MOMENT_SECONDS / 3)
    most = Math.max(most, level(slice(audio, from, from + MOMENT_SECONDS)))
  return most
}

export const octaveLevels = (music: Audio) =>
  OCTAVES.map((hertz) => level(filter(music, pass('octave', hertz))))

/** How far an effect rises above the music. Only octaves that hold a fair part of it count, and it is heard by its best. */
export function margin(effect: Audio, musicOctaves: number[]) {
  const levels = OCTAVES.map((hertz) => loudestMoment(filter(effect, pass('octave', hertz))))
  const fair = Math.max(...levels) - 6
  return Math.max(...levels.map((own, octave) => (own < fair ? -Infinity : own - musicOctaves[octave]!)))
}

/** 16 bits, stereo. */
export function toWav([left, right]: Audio): Buffer {
  const wav = Buffer.alloc(44 + 4 * left!.length)
  wav.write('RIFF....WAVEfmt ')
  wav.writeUInt32LE(wav.length - 8, 4)
  // The format's length; PCM and two channels; samples and bytes a second; bytes a frame and bits a sample.
  const format = [16, 1 + (2 << 16), SAMPLE_RATE, 4 * SAMPLE_RATE, 4 + (16 << 16)]
  format.forEach((word, index) => wav.writeUInt32LE(word, 16 + 4 * index))
  wav.write('data', 36)
  wav.writeUInt32LE(wav.length - 44, 40)
  for (const [channel, samples] of [left!, right!].entries()) {
    samples.forEach((sample, index) =>
      wav.writeInt16LE(Math.round(32767 * Math.max(-1, Math.min(1, sample))), 44 + 4 * index + 2 * channel),
    )
  }
  return wav
}
