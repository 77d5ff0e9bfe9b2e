import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { Band } from '#renderer/audio/band.ts'
import { LAYERS, readTune, type Tune } from '#renderer/audio/score.ts'
import { SAMPLE_RATE } from '#renderer/audio/voice.ts'
import { EFFECTS, gameOf, TUNES } from '#tests/sounds/catalogue.ts'
import { clickAtSeam, peakOfPileUp, renderSeam, SEAM_AT, TARGETS } from '#tests/sounds/checks.ts'
import { level, loudness, margin, octaveLevels, slice, toWav, type Audio } from '#tests/sounds/signal.ts'
import { ALL_LAYERS, Studio } from '#tests/sounds/studio.ts'
import { openArcade } from './support/index.ts'
import { startGame } from './support/steps.ts'

// A sample. The benchmark holds every tune and effect to the same targets.
describe('rendered offline', () => {
  const tune = TUNES['pacman-theme']!
  const effects = Object.entries(EFFECTS).filter(([name]) => gameOf(name) === 'pacman')
  let studio: Studio
  let plain: Audio
  const minus = (first: Audio, second: Audio) =>
    first.map((samples, channel) => samples.map((sample, index) => sample - second[channel]![index]!))

  beforeAll(async () => {
    studio = await Studio.open()
    plain = await studio.render({ seconds: 4, music: { tune } })
  })
  afterAll(() => studio.close())

  it('has tunes of like loudness', async () => {
    const other = await studio.render({ seconds: 4, music: { tune: TUNES['arkanoid-deluxe-glacier']! } })
    expect(Math.abs(loudness(other) - loudness(plain))).toBeLessThan(TARGETS.spread)
  })

  it('goes over the seam with no gap, and no click such as a cut would make', async () => {
    const audio = await renderSeam(studio, TUNES['redshirt-theme']!)
    expect(level(slice(audio, SEAM_AT, SEAM_AT + 0.5))).toBeGreaterThan(level(audio) - 3)
    expect(clickAtSeam(audio)).toBeLessThan(TARGETS.click)
    const cut = audio.map((samples) =>
      samples.slice().fill(0, (SEAM_AT + 0.2) * SAMPLE_RATE, (SEAM_AT + 0.3) * SAMPLE_RATE),
    )
    expect(clickAtSeam(cut)).toBeGreaterThan(TARGETS.click)
  })

  it('does not clip under a pile of effects', async () => {
    expect(
      await peakOfPileUp(
        studio,
        tune,
        effects.map(([, sound]) => sound),
      ),
    ).toBeLessThan(TARGETS.peak)
  })

  it('keeps effects and the pulse above the music', async () => {
    const music = octaveLevels(plain)
    for (const [name, sound] of effects)
      expect(margin(await studio.effect(sound), music), name).toBeGreaterThanOrEqual(TARGETS.margin)
  })

  it('adds each layer audibly, and far from doubles the loudness with all of them', async () => {
    for (const layer of LAYERS) {
      const layered = await studio.render({ seconds: 4, music: { tune, layers: { [layer]: true } } })
      expect(loudness(minus(layered, plain)), layer).toBeGreaterThan(loudness(plain) - 10)
    }
    const all = await studio.render({ seconds: 4, music: { tune, layers: ALL_LAYERS } })
    expect(loudness(all)).toBeLessThan(loudness(plain) + 5)
  })

  it('ducks under a jingle and comes back, but not under the pulse', async () => {
    const change = async (name: string, from: number, to: number) => {
      const { channel, notes } = EFFECTS[name]!
      const sound = { channel, notes: notes.map((note) => ({ ...note, gain: 0 })) }
      const audio = await studio.render({ seconds: 4, music: { tune }, sounds: [{ sound, at: 1 }] })
      return level(slice(audio, from, to)) - level(slice(plain, from, to))
    }
    expect(await change('pacman-tryAgain', 1.2, 1.8)).toBeLessThan(-12)
    expect(await change('pacman-tryAgain', 3, 4)).toBeCloseTo(0, 0)
    expect(await change('pacman-pulse-hunted', 1, 1.5)).toBeCloseTo(0, 0)
  })

  it('loses nothing to a short stall, and is in time after a long one', async () => {
    const short = await studio.render({ seconds: 4, music: { tune }, stall: [1, 1.2] })
    expect(level(minus(short, plain))).toBeLessThan(level(plain) - 40)
    const long = await studio.render({ seconds: 4, music: { tune }, stall: [0.25, 2] })
    expect(level(slice(long, 1.5, 2))).toBeLessThan(level(plain) - 12)
    expect(level(slice(minus(long, plain), 3, 4))).toBeLessThan(level(plain) - 20)
  })

  it('places a sound to one side, and writes it to a WAV file that way', async () => {
    const sounds = [{ sound: EFFECTS['pacman-caught']!, at: 0.25, pan: -0.7 }]
    const wav = toWav(await studio.render({ seconds: 1, sounds }))
    expect([wav.toString('ascii', 8, 12), wav.readUInt32LE(24), wav.length]).toEqual([
      'WAVE',
      48_000,
      44 + 4 * 48_000,
    ])
    const [left, right] = [44, 46].map((first) =>
      level([Float32Array.from({ length: 48_000 }, (_, index) => wav.readInt16LE(first + 4 * index))]),
    )
    expect(left! - right!).toBeGreaterThan(10)
  })
})

it('plays the shelf’s theme, then the game’s, and rests in a pause, in a hidden window and when muted', async () => {
  const arcade = await openArcade({ settings: { effectsVolume: 0 } })
  const { page, keyboard } = arcade
  await page.addInitScript(() => {
    // From the very start: the app's window plays without waiting for a press.
    const { stretches } = Object.assign(window, { stretches: [] as AudioBufferSourceNode[] })
    const start = Reflect.get(AudioBufferSourceNode.prototype, 'start')
    AudioBufferSourceNode.prototype.start = function (when) {
      stretches.push(this)
      start.call(this, when)
    }
  })
  await page.reload()
  const heard = await page.evaluateHandle<AudioBufferSourceNode[]>('stretches')
  /** Waits for the first samples of a tune. */
  const hears = (tune: Tune) => {
    const opening = new Float32Array(200)
    const parts = Object.entries(tune.parts).filter(([, { layer }]) => !layer)
    new Band(tune, readTune(tune), parts).play(0, opening, new Float32Array(200))
    const hasBegun = () =>
      heard.evaluate(
        (stretches, samples) =>
          stretches.some(({ buffer }) =>
            samples.every((sample, index) => Math.abs(buffer!.getChannelData(0)[index]! - sample) < 1e-4),
          ),
        [...opening],
      )
    return expect.poll(hasBegun).toBe(true)
  }
  const output = () => expect.poll(() => heard.evaluate((stretches) => stretches[0]!.context.state))
  const setHidden = (isHidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, isHidden)

  await arcade.screen('shelf')
  await keyboard.press('right')
  await hears(TUNES['menu-theme']!)
  await setHidden(true)
  await output().toBe('suspended')
  await setHidden(false)
  await output().toBe('running')

  await startGame(arcade, keyboard, 'horsechess')
  await hears(TUNES['horsechess-theme']!)
  await keyboard.press('pause')
  await output().toBe('suspended')
  await keyboard.act('settings')
  await output().toBe('running')
  await keyboard.set('isMuted', 'On')
  await output().toBe('suspended')
})
