import { settings } from '#renderer/state/settings.ts'
import { Mixer, volumeOf } from './mixer.ts'
import { MUSIC_OUTPUT, MusicBus } from './music-bus.ts'
import { isJingle, secondsOf, type Sound } from './sound.ts'

const REST_AFTER_MS = 2000

/** A way to the speakers. It is opened on first use, and rests when it can: running costs processor time even in silence. */
class Output<Graph> {
  graph: Graph | undefined
  private context: AudioContext | undefined
  private restTimer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly options: AudioContextOptions,
    private readonly build: (context: AudioContext) => Graph,
    private readonly isBusy: (graph: Graph) => boolean,
  ) {}

  /** Resumes the output for two seconds. Undefined while muted, or until the browser allows sound. */
  wake(): Graph | undefined {
    if (settings().isMuted) return undefined
    // A browser keeps a page silent until its first key or click, and would then play all that had queued up.
    if (!window.freeplay && !navigator.userActivation.hasBeenActive) return undefined
    this.context ??= new AudioContext(this.options)
    this.graph ??= this.build(this.context)
    // An iPhone that was locked says 'interrupted'. During a call it refuses, and the next sound asks again.
    if (this.context.state !== 'running') this.context.resume().catch(() => {})
    this.restSoon(this.graph)
    return this.graph
  }

  private restSoon(graph: Graph): void {
    clearTimeout(this.restTimer)
    this.restTimer = setTimeout(
      () => (this.isBusy(graph) ? this.restSoon(graph) : void this.context?.suspend()),
      REST_AFTER_MS,
    )
  }
}

const effects = new Output(
  { latencyHint: 'interactive' },
  (context) => new Mixer(context),
  (mixer) => mixer.isSounding,
)
// Stays awake while a jingle has turned the music down: its clock stops at rest, so the next tune would start quiet.
const music = new Output(
  MUSIC_OUTPUT,
  (context) => new MusicBus(context),
  (bus) => bus.isDucked,
)

export function wakeMusicBus(): MusicBus | undefined {
  return music.wake()
}

/** `pan` is from -1, left, to 1. */
export function playSound(sound: Sound, pan = 0): void {
  if (volumeOf(sound, settings()) === 0) return
  effects.wake()?.play(sound, settings(), pan)
  // A page that has never played a tune, such as a guest's, opens no output for one.
  if (music.graph && isJingle(sound)) music.wake()?.duckFor(secondsOf(sound))
}

/** Fades out all that sounds or is about to, except the music. */
export function silence(): void {
  effects.graph?.silence()
  music.graph?.stopDucking()
}
