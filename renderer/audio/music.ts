import { settings } from '#renderer/state/settings.ts'
import { Performer, SCHEDULE_SECONDS } from './performer.ts'
import type { Cue, Tune } from './score.ts'
import { wakeMusicBus } from './synth.ts'

const FADE_OUT_SECONDS = 0.5
/** From silence a tune comes in at once. After another, it waits for that one to fade. */
const FADE_IN_SECONDS = { fromSilence: 0.2, afterAnother: 2 }

let playing: { performer: Performer; timer: ReturnType<typeof setInterval> } | undefined
let volume: number | undefined
/** Where each tune was left, so that short visits don't hear its first bars over and over. */
const places = new Map<Tune, number>()

function stop(): void {
  if (!playing) return
  const { performer, timer } = playing
  playing = undefined
  clearInterval(timer)
  places.set(performer.tune, performer.phraseStart)
  performer.fadeOut(FADE_OUT_SECONDS)
  setTimeout(() => performer.close(), 2000 * FADE_OUT_SECONDS)
}

/** Makes the music follow a cue; with none, it rests. Repeating a cue changes nothing. */
export function playMusic(cue: Cue | undefined): void {
  const { musicVolume } = settings()
  const bus = cue && musicVolume > 0 ? wakeMusicBus() : undefined
  if (!cue || !bus) return stop()
  if (volume !== musicVolume) bus.setVolume(musicVolume)
  volume = musicVolume
  if (playing?.performer.tune !== cue.tune) {
    const fadeSeconds = FADE_IN_SECONDS[playing ? 'afterAnother' : 'fromSilence']
    stop()
    const performer = new Performer(bus, cue.tune, { fromSeconds: places.get(cue.tune) ?? 0, fadeSeconds })
    performer.schedule()
    const timer = setInterval(() => wakeMusicBus() && performer.schedule(), 1000 * SCHEDULE_SECONDS)
    playing = { performer, timer }
  }
  playing.performer.setLayers(cue.layers)
}
