import type { Instrument } from './instruments.ts'
import type { Mixer } from './mixer.ts'
import type { ScoreNote } from './score.ts'
import { hertzAt } from './sound.ts'

const VIBRATO_HERTZ = 5.5
/** A shorter note is over before its vibrato would be heard. */
const VIBRATO_SECONDS = 0.35
const BEND_SECONDS = 0.16
/** Harmonics above this tire the ear, and are the effects' to use. */
const BRIGHTEST_HERTZ = 5000
/** After so many times its decay, a note with no sustain cannot be heard. */
const DECAYS = 5

export interface TimedNote extends Pick<ScoreNote, 'pitch' | 'bentFrom' | 'force'> {
  /** On the audio clock. */
  start: number
  seconds: number
}

/** Plays one note of a tune. */
export function playVoice(mixer: Mixer, instrument: Instrument, note: TimedNote, to: AudioNode): void {
  const { context } = mixer
  const { attack, decay, sustain, release, brightness, vibrato, doubledBy } = instrument
  const { start, force } = note
  const ringing = sustain === 0 ? DECAYS * decay : Infinity
  const held = instrument.hertz ? ringing : Math.min(note.seconds, ringing)
  const end = start + Math.max(attack, held)
  const stop = end + release

  const peak = instrument.gain * force
  const envelope = new GainNode(context, { gain: 0 })
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack)
  envelope.gain.setTargetAtTime(peak * sustain, start + attack, decay)
  envelope.gain.setTargetAtTime(0, end, release / DECAYS)
  envelope.connect(to)

  const hertz = hertzAt(note.pitch ?? 0)
  let input: AudioNode = envelope
  if (brightness) {
    const cutoff = (multiple: number): number => Math.min(BRIGHTEST_HERTZ, multiple * hertz)
    const filter = new BiquadFilterNode(context, { frequency: cutoff(brightness[0]) })
    filter.frequency.automationRate = 'k-rate'
    filter.frequency.setTargetAtTime(cutoff(brightness[1]), start, decay)
    filter.connect(envelope)
    input = filter
  }

  const [source, pitch] = mixer.connectSource(instrument.wave, input)
  pitch.automationRate = 'k-rate'
  if (instrument.hertz) {
    pitch.value = instrument.hertz[0]
    pitch.setTargetAtTime(instrument.hertz[1], start, decay / 2)
  } else if (note.bentFrom) {
    const bend = Math.min(BEND_SECONDS, held / 2)
    pitch.value = hertzAt(note.bentFrom)
    pitch.setValueAtTime(hertzAt(note.bentFrom), start + bend / 3)
    pitch.exponentialRampToValueAtTime(hertz, start + bend)
  } else pitch.value = hertz

  if (vibrato && held > VIBRATO_SECONDS) {
    const depth = new GainNode(context, { gain: 0 })
    depth.gain.setTargetAtTime(hertz * (2 ** (vibrato / 1200) - 1), start + BEND_SECONDS, 0.2)
    const wobble = new OscillatorNode(context, { frequency: VIBRATO_HERTZ })
    wobble.connect(depth).connect(pitch)
    wobble.start(start)
    wobble.stop(stop)
  }

  source.start(start)
  source.stop(stop)
  source.addEventListener('ended', () => envelope.disconnect())
  if (doubledBy) playVoice(mixer, doubledBy, note, to)
}
