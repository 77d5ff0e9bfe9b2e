// Runs in the browser: the arcade's own mixer and scheduler, with no arcade around them.
import { Mixer, type Volumes } from '#renderer/audio/mixer.ts'
import { MUSIC_OUTPUT, MusicBus } from '#renderer/audio/music-bus.ts'
import { Performer, SCHEDULE_SECONDS } from '#renderer/audio/performer.ts'
import type { Cue } from '#renderer/audio/score.ts'
import { isJingle, secondsOf, type Sound } from '#renderer/audio/sound.ts'
import { SAMPLE_RATE } from '#renderer/audio/voice.ts'

export interface Take {
  seconds: number
  volumes: Volumes
  music?: Cue & { fromSeconds?: number }
  /** They start on the scheduler's next turn from `at`. */
  sounds?: { sound: Sound; at: number; pan?: number }[]
  /** The scheduler gets no turn between these times. */
  stall?: [from: number, to: number]
}

/** Gives each channel's samples as Base64, which crosses to Node far faster than numbers do. */
export async function render(take: Take): Promise<string[]> {
  const { seconds, volumes, music, sounds = [], stall = [0, 0] } = take
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE)
  // One context adds up the arcade's two outputs, as the system does.
  const mixer = new Mixer(context)
  const bus = new MusicBus(context)
  bus.setVolume(volumes.musicVolume)
  const performer =
    music && new Performer(bus, music.tune, { fromSeconds: music.fromSeconds ?? 0, fadeSeconds: 0.02 })
  performer?.setLayers(music?.layers)
  const takeTurn = (time: number) => {
    if (time < stall[0] || time >= stall[1]) performer?.schedule()
    for (const { sound, at, pan } of sounds) {
      if (at > time || at <= time - SCHEDULE_SECONDS) continue
      mixer.play(sound, volumes, pan)
      if (isJingle(sound)) bus.duckFor(secondsOf(sound))
    }
  }
  takeTurn(0)
  for (let time = SCHEDULE_SECONDS; time < seconds - 0.01; time += SCHEDULE_SECONDS) {
    void context.suspend(time).then(() => {
      takeTurn(time)
      return context.resume()
    })
  }
  const buffer = await context.startRendering()
  return Promise.all([0, 1].map((channel) => toBase64(buffer.getChannelData(channel))))
}

/** On the speakers and in real time, until the page closes. */
export function perform({ tune, layers }: Cue): void {
  const bus = new MusicBus(new AudioContext(MUSIC_OUTPUT))
  bus.setVolume(1)
  const performer = new Performer(bus, tune, { fromSeconds: 0, fadeSeconds: 0.02 })
  performer.setLayers(layers)
  setInterval(() => performer.schedule(), 1000 * SCHEDULE_SECONDS)
}

function toBase64(samples: Float32Array<ArrayBuffer>): Promise<string> {
  return new Promise((done) => {
    const reader = new FileReader()
    reader.addEventListener('load', () => done((reader.result as string).split(',')[1]!))
    reader.readAsDataURL(new Blob([samples]))
  })
}
