import { INSTRUMENTS, type Instrument } from './instruments.ts'
import type { Mixer } from './mixer.ts'
import { readTune, secondsAt, type Cue, type Layer, type Tune } from './score.ts'
import { playVoice, type TimedNote } from './voice.ts'

/** How often `schedule` is to be called. */
export const SCHEDULE_SECONDS = 0.25
/** Notes are on the audio clock this early, so the page can stall for half a second unheard. */
const LOOK_AHEAD_SECONDS = 0.75
/** A note can't be asked for at this very moment. */
const LEAD_SECONDS = 0.03
const LAYER_IN_SECONDS = 0.25
/** Slow, so that a danger that comes and goes does not stutter. */
const LAYER_OUT_SECONDS = 2
const ECHO_BEATS = 0.75
const PHRASE_BARS = 4

interface Track {
  instrument: Instrument
  layer: Layer | undefined
  /** Timed from the top of the tune. */
  notes: TimedNote[]
  fader: GainNode
  gain: number
  /** On the audio clock, as is `scheduledUntil`. Infinite while it plays. */
  heardUntil: number
  scheduledUntil: number
}

const gainOf = (decibels: number): number => 10 ** (decibels / 20)

/** It is within 2% of its target after `seconds`. */
function fade({ context, gain }: GainNode, target: number, seconds: number): void {
  gain.setTargetAtTime(target, context.currentTime, seconds / 4)
}

/** Plays one tune round and round, by handing its notes to the audio clock a little before they are due. */
export class Performer {
  private readonly output: GainNode
  private readonly echo: DelayNode
  private readonly tracks: Track[]
  private readonly loopSeconds: number
  /** When the top of the tune was, or would have been. */
  private readonly origin: number

  constructor(
    private readonly mixer: Mixer,
    readonly tune: Tune,
    { fromSeconds, fadeSeconds }: { fromSeconds: number; fadeSeconds: number },
  ) {
    const { context } = mixer
    const score = readTune(tune)
    const begins = context.currentTime + LEAD_SECONDS
    this.loopSeconds = secondsAt(tune, score.beats)
    this.origin = begins - fromSeconds
    this.output = new GainNode(context, { gain: 0 })
    this.output.connect(mixer.music)
    fade(this.output, gainOf(tune.decibels), fadeSeconds)
    this.echo = this.connectEcho()
    this.tracks = Object.entries(tune.parts).map(([name, { layer, pan, decibels = 0, ...part }]) => {
      const instrument: Instrument = INSTRUMENTS[part.instrument]
      const gain = gainOf(decibels)
      const fader = new GainNode(context, { gain: layer ? 0 : gain })
      fader.connect(new StereoPannerNode(context, { pan })).connect(this.output)
      if (instrument.echo) fader.connect(new GainNode(context, { gain: instrument.echo })).connect(this.echo)
      const notes = (score.notes[name] ?? []).map(({ beat, beats, ...note }) => {
        const start = secondsAt(tune, beat)
        return { ...note, start, seconds: secondsAt(tune, beat + beats) - start }
      })
      const heardUntil = layer ? 0 : Infinity
      return { instrument, layer, notes, fader, gain, heardUntil, scheduledUntil: begins - LEAD_SECONDS / 2 }
    })
  }

  /** Seconds from the top to the phrase that is playing: the place to take the tune up again. */
  get phraseStart(): number {
    const phrase = secondsAt(this.tune, PHRASE_BARS * this.tune.beatsPerBar)
    const played = this.mixer.context.currentTime + 2 * LEAD_SECONDS - this.origin
    return phrase * Math.floor((played % this.loopSeconds) / phrase)
  }

  setLayers(layers: Cue['layers'] = {}): void {
    for (const track of this.tracks) {
      if (!track.layer) continue
      const isOn = layers[track.layer] ?? false
      if (isOn === (track.heardUntil === Infinity)) continue
      track.heardUntil = isOn ? Infinity : this.mixer.context.currentTime + LAYER_OUT_SECONDS
      fade(track.fader, isOn ? track.gain : 0, isOn ? LAYER_IN_SECONDS : LAYER_OUT_SECONDS)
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
    this.echo.disconnect()
  }

  private scheduleTrack(track: Track): void {
    const { mixer, origin, loopSeconds } = this
    // After a long stall, the notes that were missed are left out rather than played in a heap.
    const from = Math.max(track.scheduledUntil, mixer.context.currentTime + LEAD_SECONDS / 2)
    const until = Math.min(track.heardUntil, mixer.context.currentTime + LOOK_AHEAD_SECONDS)
    if (until <= from) return
    track.scheduledUntil = until
    for (let lap = Math.floor((from - origin) / loopSeconds); origin + lap * loopSeconds < until; lap++) {
      for (const note of lap < 0 ? [] : track.notes) {
        const start = origin + lap * loopSeconds + note.start
        if (start >= from && start < until)
          playVoice(mixer, track.instrument, { ...note, start }, track.fader)
      }
    }
  }

  /** Each repeat is softer and duller than the last. */
  private connectEcho(): DelayNode {
    const { context } = this.mixer
    const delay = new DelayNode(context, { delayTime: (ECHO_BEATS * 60) / this.tune.beatsPerMinute })
    const dull = new BiquadFilterNode(context, { frequency: 2000, Q: -3 })
    delay
      .connect(dull)
      .connect(new GainNode(context, { gain: 0.3 }))
      .connect(delay)
    dull.connect(new StereoPannerNode(context, { pan: 0.5 })).connect(this.output)
    return delay
  }
}
