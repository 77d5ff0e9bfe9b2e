// What both the tests and the benchmark ask of a rendering.
import { gainOfDecibels } from '#renderer/audio/band.ts'
import { INSTRUMENTS } from '#renderer/audio/instruments.ts'
import type { Tune } from '#renderer/audio/score.ts'
import type { Sound } from '#renderer/audio/sound.ts'
import { peak, slice, treblePeak, type Audio } from './signal.ts'
import { ALL_LAYERS, FULL_VOLUME, loopSeconds, type Studio } from './studio.ts'

/** In decibels. */
export const TARGETS = { spread: 2, margin: 6, click: -45, peak: 0 }

/** Give or take the moment that a tune needs to start. */
export const SEAM_AT = 1.5

/** With the seam in the middle. The drums are left out, since their noise would hide a click. */
export function renderSeam(studio: Studio, tune: Tune) {
  const drums = Object.entries(tune.parts).filter(([, { instrument }]) => 'hertz' in INSTRUMENTS[instrument])
  const muted = drums.map(([name, part]) => [name, { ...part, decibels: -200 }])
  const parts = { ...tune.parts, ...Object.fromEntries(muted) }
  const music = { tune: { ...tune, parts }, fromSeconds: loopSeconds(tune) - SEAM_AT }
  return studio.render({ seconds: 2 * SEAM_AT, music })
}

/** The sharpest edge near the seam, against the music's own peak. */
export function clickAtSeam(audio: Audio) {
  return treblePeak(slice(audio, SEAM_AT - 0.5, SEAM_AT + 0.5)) - peak(audio)
}

/**
 * Both sliders at the top, every layer on, and three effects starting together four times a second. Music and effects
 * have a clock each, so their peaks are taken to coincide.
 */
export async function peakOfPileUp(studio: Studio, tune: Tune, effects: Sound[]) {
  const sounds = effects.map((sound, index) => ({ sound, at: 0.5 + Math.floor(index / 3) / 4 }))
  const seconds = sounds.at(-1)!.at + 1
  const ofMusic = peak(
    await studio.render({ seconds, volumes: FULL_VOLUME, music: { tune, layers: ALL_LAYERS } }),
  )
  const ofEffects = peak(await studio.render({ seconds, volumes: FULL_VOLUME, sounds }))
  return 20 * Math.log10(gainOfDecibels(ofMusic) + gainOfDecibels(ofEffects))
}
