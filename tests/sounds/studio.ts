import { join } from 'node:path'
import { chromium, type Browser, type Page } from 'playwright-core'
import { build, type Rolldown } from 'vite'
import { readTune, secondsAt, type Tune } from '#renderer/audio/score.ts'
import { secondsOf, type Sound } from '#renderer/audio/sound.ts'
import { settingsSchema } from '#shared/data/settings.ts'
import { findBrowser } from '../../build/browser.mjs'
import type * as page from './page.ts'
import type { Audio } from './signal.ts'

declare const studio: typeof page

export const FULL_VOLUME = { effectsVolume: 100, musicVolume: 100 }
export const ALL_LAYERS = { danger: true, power: true, hurry: true }
/** The limiter takes this long to open after a context starts. */
const SETTLING_SECONDS = 0.25

export const loopSeconds = (tune: Tune) => secondsAt(tune, readTune(tune).beats)

/** Renders the arcade's sound offline in Chromium, at the default volumes unless a take says otherwise. */
export class Studio {
  private constructor(
    private readonly browser: Browser,
    private readonly tab: Page,
  ) {}

  static async open() {
    const lib = { entry: join(import.meta.dirname, 'page.ts'), name: 'studio', formats: ['iife' as const] }
    const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } })
    const browser = await chromium.launch({ executablePath: await findBrowser() })
    const tab = await browser.newPage()
    await tab.addScriptTag({ content: (built as Rolldown.RolldownOutput[])[0]!.output[0].code })
    return new Studio(browser, tab)
  }

  async render(take: Omit<page.Take, 'volumes'> & Partial<page.Take>): Promise<Audio> {
    const whole = { volumes: settingsSchema.parse({}), ...take }
    const channels = await this.tab.evaluate((sent) => studio.render(sent), whole)
    return channels.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer))
  }

  /** Once through, and on over the seam. */
  tune(tune: Tune) {
    return this.render({ seconds: loopSeconds(tune) + 3, music: { tune } })
  }

  effect(sound: Sound) {
    const seconds = SETTLING_SECONDS + secondsOf(sound) + 0.1
    return this.render({ seconds, sounds: [{ sound, at: SETTLING_SECONDS }] })
  }

  /** Of one core, over all of the browser's processes, while a tune plays with every layer. */
  async cpuPercent(tune: Tune, seconds: number) {
    const devtools = await this.browser.newBrowserCDPSession()
    const used = async () =>
      (await devtools.send('SystemInfo.getProcessInfo')).processInfo.reduce(
        (sum, { cpuTime }) => sum + cpuTime,
        0,
      )
    await this.tab.evaluate((cue) => studio.perform(cue), { tune, layers: ALL_LAYERS })
    await this.tab.waitForTimeout(5000)
    const before = await used()
    await this.tab.waitForTimeout(1000 * seconds)
    return (100 * ((await used()) - before)) / seconds
  }

  close() {
    return this.browser.close()
  }
}
