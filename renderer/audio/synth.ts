import { settings } from '#renderer/state/settings.ts'
import { Mixer, volumeOf } from './mixer.ts'
import type { Sound } from './sound.ts'
import { SAMPLE_RATE } from './voice.ts'

const REST_AFTER_MS = 2000

let output: { context: AudioContext; mixer: Mixer } | undefined
let restTimer: ReturnType<typeof setTimeout> | undefined

/** A running context costs processor time even in silence. */
function restSoon(): void {
  clearTimeout(restTimer)
  restTimer = setTimeout(
    () => (output?.mixer.isSounding ? restSoon() : void output?.context.suspend()),
    REST_AFTER_MS,
  )
}

/** The mixer on the speakers, which stays awake for two seconds more. There is none while nothing may be heard. */
export function wakeMixer(): Mixer | undefined {
  if (settings().isMuted) return undefined
  // A browser keeps a page silent until its first key or click, and would then play all that had queued up.
  if (!window.freeplay && !navigator.userActivation.hasBeenActive) return undefined
  if (!output) {
    const context = new AudioContext({ latencyHint: 'interactive', sampleRate: SAMPLE_RATE })
    output = { context, mixer: new Mixer(context) }
  }
  if (output.context.state === 'suspended') void output.context.resume()
  restSoon()
  return output.mixer
}

/** `pan` is from -1, left, to 1. */
export function playSound(sound: Sound, pan = 0): void {
  if (volumeOf(sound, settings()) > 0) wakeMixer()?.play(sound, settings(), pan)
}

/** Fades out all that sounds or is about to, except the music. */
export function silence(): void {
  output?.mixer.silence()
}
