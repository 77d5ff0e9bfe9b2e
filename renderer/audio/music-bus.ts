import { gainOf } from './mixer.ts'
import { SAMPLE_RATE } from './voice.ts'

/** Tunes are scheduled ahead, so they can wait in a long buffer. That costs a third of the short one that effects need. */
export const MUSIC_OUTPUT: AudioContextOptions = { latencyHint: 0.04, sampleRate: SAMPLE_RATE }

/** Puts a tune behind the effects. */
const MUSIC_GAIN = 0.115
const DUCKED = 0.15

/** Sets how loud tunes are. It works alike on speakers and offline. */
export class MusicBus {
  /** Where tunes are played into. */
  readonly input: GainNode
  private readonly ducker: GainNode
  private duckedUntil = 0

  constructor(readonly context: BaseAudioContext) {
    this.input = new GainNode(context, { gain: 0 })
    this.ducker = new GainNode(context)
    this.input.connect(this.ducker).connect(context.destination)
  }

  get isDucked(): boolean {
    return this.duckedUntil > this.context.currentTime
  }

  setVolume(percent: number): void {
    this.input.gain.setTargetAtTime(MUSIC_GAIN * gainOf(percent), this.context.currentTime, 0.03)
  }

  duckFor(seconds: number): void {
    this.duckUntil(Math.max(this.duckedUntil, this.context.currentTime + seconds))
  }

  stopDucking(): void {
    if (this.isDucked) this.duckUntil(this.context.currentTime)
  }

  private duckUntil(time: number): void {
    const now = this.context.currentTime
    this.duckedUntil = time
    this.ducker.gain.cancelScheduledValues(now).setTargetAtTime(DUCKED, now, 0.03)
    this.ducker.gain.setTargetAtTime(1, time, 0.25)
  }
}
