import { Band, gainOfDecibels } from './band.ts'
import type { MusicBus } from './music-bus.ts'
import { LAYERS, readTune, secondsAt, type Cue, type Layer, type Tune } from './score.ts'
import { SAMPLE_RATE } from './voice.ts'

/** How often `schedule` is to be called. */
export const SCHEDULE_SECONDS = 0.25
/** Sound is on the audio clock this early, so the page can stall for half a second unheard. */
const LOOK_AHEAD_SECONDS = 0.85
/** Sound can't be asked for at this very moment: it has yet to be worked out. */
const LEAD_SECONDS = 0.08
const LAYER_IN_SECONDS = 0.4
/** Slow, so that a danger that comes and goes does not stutter. */
const LAYER_OUT_SECONDS = 2
const PHRASE_BARS = 4

/** The tune itself, or one of its layers. Its times are samples on the audio clock. */
interface Track {
  layer: Layer | undefined
  band: Band
  fader: GainNode
  /** Infinite while it is on. */
  heardUntil: number
  scheduledUntil: number
}

/** It is within 2% of its target after `seconds`. */
function fade({ context, gain }: GainNode, target: number, seconds: number): void {
  gain.setTargetAtTime(target, context.currentTime, seconds / 4)
}

/** Plays one tune, by handing it to the audio clock in stretches, each a little before it is due. */
export class Performer {
  private readonly context: BaseAudioContext
  private readonly output: GainNode
  private readonly tracks: Track[]
  private readonly loopSeconds: number
  /** The sample on which the top of the tune was, or would have been. */
  private readonly origin: number

  constructor(
    bus: MusicBus,
    readonly tune: Tune,
    { fromSeconds, fadeSeconds }: { fromSeconds: number; fadeSeconds: number },
  ) {
    this.context = bus.context
    const score = readTune(tune)
    this.loopSeconds = secondsAt(tune, score.beats)
    this.output = new GainNode(this.context, { gain: 0 })
    this.output.connect(bus.input)
    this.tracks = [undefined, ...LAYERS].flatMap((layer) => {
      const parts = Object.entries(tune.parts).filter(([, part]) => part.layer === layer)
      if (parts.length === 0) return []
      const fader = new GainNode(this.context, { gain: layer ? 0 : 1 })
      fader.connect(this.output)
      return {
        layer,
        band: new Band(tune, score, parts),
        fader,
        heardUntil: layer ? 0 : Infinity,
        scheduledUntil: 0,
      }
    })
    const begins = this.sampleIn(2 * LEAD_SECONDS)
    this.origin = begins - Math.floor(fromSeconds * SAMPLE_RATE)
    for (const track of this.tracks) track.scheduledUntil = begins
    fade(this.output, gainOfDecibels(tune.decibels), fadeSeconds)
  }

  /** Seconds from the top to the phrase that is playing: the place to take the tune up again. */
  get phraseStart(): number {
    const phrase = secondsAt(this.tune, PHRASE_BARS * this.tune.beatsPerBar)
    const played = (this.sampleIn(3 * LEAD_SECONDS) - this.origin) / SAMPLE_RATE
    return phrase * Math.floor((played % this.loopSeconds) / phrase)
  }

  setLayers(layers: Cue['layers'] = {}): void {
    for (const track of this.tracks) {
      if (!track.layer) continue
      const isOn = layers[track.layer] ?? false
      if (isOn === (track.heardUntil === Infinity)) continue
      track.heardUntil = isOn ? Infinity : this.sampleIn(LAYER_OUT_SECONDS)
      fade(track.fader, isOn ? 1 : 0, isOn ? LAYER_IN_SECONDS : LAYER_OUT_SECONDS)
      this.scheduleTrack(track)
    }
  }

  schedule(): void {
    for (const track of this.tracks) this.scheduleTrack(track)
  }

  fadeOut(seconds: number): void {
    fade(this.output, 0, seconds)
  }

  close(): void {
    this.output.disconnect()
  }

  private sampleIn(seconds: number): number {
    return Math.round((this.context.currentTime + seconds) * SAMPLE_RATE)
  }

  private scheduleTrack(track: Track): void {
    // After a long stall, what was missed is left out.
    const from = Math.max(track.scheduledUntil, this.sampleIn(LEAD_SECONDS))
    const until = Math.min(track.heardUntil, this.sampleIn(LOOK_AHEAD_SECONDS))
    if (until <= from) return
    track.scheduledUntil = until
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: until - from, sampleRate: SAMPLE_RATE })
    track.band.play(from - this.origin, buffer.getChannelData(0), buffer.getChannelData(1))
    const source = new AudioBufferSourceNode(this.context, { buffer })
    source.connect(track.fader)
    source.start(from / SAMPLE_RATE)
  }
}
