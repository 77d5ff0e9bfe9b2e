import type { Note, Sound, Wave } from './sound.ts'

const ATTACK_SECONDS = 0.005
const RELEASE_SECONDS = 0.03
/** Leaves room for several notes at once before the limiter works. */
const HEADROOM = 0.35
const LIMITER = { threshold: -14, knee: 3, ratio: 20, attack: 0.002 }
/** Keeps effects under half of full scale, which leaves room for the music that the system mixes in. */
const LIMITED_GAIN = 0.72
/** At 8× a replay asks for far more than an ear can follow. */
const MAX_VOICES = 160

export interface Volumes {
  effectsVolume: number
  musicVolume: number
}

/** Squared, since loudness is not heard in proportion. */
export const gainOf = (percent: number): number => (percent / 100) ** 2

export function volumeOf({ channel }: Sound, { effectsVolume, musicVolume }: Volumes): number {
  return channel === 'music' ? musicVolume : effectsVolume
}

/** Plays sounds. It works alike on speakers and offline. */
export class Mixer {
  private readonly limiter: AudioNode
  private readonly noise: AudioBuffer
  private readonly voices = new Set<GainNode>()

  constructor(private readonly context: BaseAudioContext) {
    this.limiter = new DynamicsCompressorNode(context, LIMITER)
    this.limiter.connect(new GainNode(context, { gain: LIMITED_GAIN })).connect(context.destination)
    this.noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate })
    this.noise
      .getChannelData(0)
      .set(Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1))
  }

  get isSounding(): boolean {
    return this.voices.size > 0
  }

  /** `pan` is from -1, left, to 1. */
  play(sound: Sound, volumes: Volumes, pan = 0): void {
    if (this.voices.size > MAX_VOICES) return
    for (const note of sound.notes) this.playNote(note, gainOf(volumeOf(sound, volumes)), pan)
  }

  /** Fades out all that sounds or is about to. */
  silence(): void {
    const now = this.context.currentTime
    for (const { gain } of this.voices)
      gain.cancelScheduledValues(now).setTargetAtTime(0, now, RELEASE_SECONDS / 3)
  }

  private connectSource(wave: Wave, to: AudioNode): [AudioScheduledSourceNode, AudioParam] {
    const { context, noise } = this
    if (wave !== 'noise') {
      const oscillator = new OscillatorNode(context, { type: wave })
      oscillator.connect(to)
      return [oscillator, oscillator.frequency]
    }
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true })
    const band = new BiquadFilterNode(context, { type: 'bandpass' })
    source.connect(band).connect(to)
    return [source, band.frequency]
  }

  private playNote(note: Note, volume: number, pan: number): void {
    const { context } = this
    const start = context.currentTime + (note.delay ?? 0)
    const end = start + Math.max(note.seconds, 2 * ATTACK_SECONDS)
    // A panner shares a sound between two speakers, which would each have had all of it.
    const peak = (note.gain ?? 0.5) * volume * HEADROOM * Math.SQRT2
    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(peak, start + ATTACK_SECONDS)
    envelope.gain.linearRampToValueAtTime(peak * 0.4, end)
    envelope.gain.linearRampToValueAtTime(0, end + RELEASE_SECONDS)
    const panner = new StereoPannerNode(context, { pan })
    envelope.connect(panner).connect(this.limiter)

    const [source, pitch] = this.connectSource(note.wave, envelope)
    pitch.setValueAtTime(note.hertz, start)
    if (note.toHertz) pitch.exponentialRampToValueAtTime(note.toHertz, end)
    source.start(start)
    source.stop(end + RELEASE_SECONDS)
    this.voices.add(envelope)
    source.addEventListener('ended', () => {
      panner.disconnect()
      this.voices.delete(envelope)
    })
  }
}
