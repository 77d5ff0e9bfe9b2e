import { settings } from '#renderer/state/settings.ts'
import type { Note, Sound } from './sound.ts'

const ATTACK_SECONDS = 0.005
const RELEASE_SECONDS = 0.03
/** Leaves room for several notes at once before the limiter works. */
const HEADROOM = 0.35
/** At 8× a replay asks for far more than an ear can follow. */
const MAX_VOICES = 160

interface Output {
  context: AudioContext
  limiter: AudioNode
  noise: AudioBuffer
}

let output: Output | undefined
const voices = new Set<GainNode>()

function openOutput(): Output {
  const context = new AudioContext({ latencyHint: 'interactive' })
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20, attack: 0.002 })
  limiter.connect(context.destination)
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate })
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1))
  return { context, limiter, noise }
}

function connectSource(
  { context, noise }: Output,
  note: Note,
  to: AudioNode,
): [AudioScheduledSourceNode, AudioParam] {
  if (note.wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: note.wave })
    oscillator.connect(to)
    return [oscillator, oscillator.frequency]
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true })
  const band = new BiquadFilterNode(context, { type: 'bandpass' })
  source.connect(band).connect(to)
  return [source, band.frequency]
}

function playNote(out: Output, note: Note, volume: number): void {
  const start = out.context.currentTime + (note.delay ?? 0)
  const end = start + Math.max(note.seconds, 2 * ATTACK_SECONDS)
  const peak = (note.gain ?? 0.5) * volume * HEADROOM
  const envelope = new GainNode(out.context, { gain: 0 })
  envelope.gain.setValueAtTime(0, start)
  envelope.gain.linearRampToValueAtTime(peak, start + ATTACK_SECONDS)
  envelope.gain.linearRampToValueAtTime(peak * 0.4, end)
  envelope.gain.linearRampToValueAtTime(0, end + RELEASE_SECONDS)
  envelope.connect(out.limiter)

  const [source, pitch] = connectSource(out, note, envelope)
  pitch.setValueAtTime(note.hertz, start)
  if (note.toHertz) pitch.exponentialRampToValueAtTime(note.toHertz, end)
  source.start(start)
  source.stop(end + RELEASE_SECONDS)
  voices.add(envelope)
  source.addEventListener('ended', () => {
    envelope.disconnect()
    voices.delete(envelope)
    restSoon(out.context)
  })
}

const REST_AFTER_MS = 2000
let restTimer: ReturnType<typeof setTimeout> | undefined

/** A running context costs processor time even in silence. */
function restSoon(context: AudioContext): void {
  clearTimeout(restTimer)
  restTimer = setTimeout(() => voices.size === 0 && void context.suspend(), REST_AFTER_MS)
}

export function playSound(sound: Sound): void {
  const { isMuted, effectsVolume, musicVolume } = settings()
  const percent = sound.channel === 'music' ? musicVolume : effectsVolume
  if (isMuted || percent === 0 || voices.size > MAX_VOICES) return
  // A browser keeps a page silent until its first key or click, and would then play all that had queued up.
  if (!window.freeplay && !navigator.userActivation.hasBeenActive) return
  output ??= openOutput()
  if (output.context.state === 'suspended') void output.context.resume()
  // Squared, since loudness is not heard in proportion.
  for (const note of sound.notes) playNote(output, note, (percent / 100) ** 2)
}

/** Fades out all that sounds or is about to. */
export function silence(): void {
  const now = output?.context.currentTime ?? 0
  for (const { gain } of voices) gain.cancelScheduledValues(now).setTargetAtTime(0, now, RELEASE_SECONDS / 3)
}
