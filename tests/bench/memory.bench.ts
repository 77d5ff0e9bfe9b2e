import { range } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import { Arcade } from '#tests/e2e/support/arcade.ts'
import { reachTick } from '#tests/e2e/support/steps.ts'
import { under, worstOf, type Row } from './measure.ts'

const SWITCHES = 200
/** Code is compiled and caches fill during these, so growth is counted from after them. */
const WARM_UP_SWITCHES = 50
const HOUR_TICKS = 60 * 60 * 60
/** Sprites are baked when first needed. By now the bot has met every fruit and interlude. */
const WARM_UP_TICKS = HOUR_TICKS / 2
/** What "flat" allows. An hour's own recording is about half a megabyte. */
const FLAT_MB = 2

async function footprint({ page }: Arcade) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('HeapProfiler.collectGarbage')
  const megabytes = (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6
  return { megabytes, textures: await page.evaluate(() => window.freeplayStage!.textureCount()) }
}

type Footprint = Awaited<ReturnType<typeof footprint>>

function growth(before: Footprint, after: Footprint): Footprint {
  return { megabytes: after.megabytes - before.megabytes, textures: after.textures - before.textures }
}

/** Starts each game in turn from the shelf, lets it draw, and leaves it. Ends on a screen with no stage. */
async function switchGames(arcade: Arcade, count: number) {
  const { page } = arcade
  // By the page's own clicks: Playwright's handles would keep each screen's elements alive.
  const click = (selector: string) =>
    page.waitForFunction((wanted) => {
      const element = document.querySelector<HTMLElement>(wanted)
      element?.click()
      return element !== null
    }, selector)
  for (const index of range(count)) {
    const game = GAMES[index % GAMES.length]!
    await click(`[data-game="${game.id}"]`)
    await click('[data-action="play"]')
    await click('.dialog .danger, .play canvas')
    await arcade.playing()
    await page.keyboard.press('Escape')
    await click('[data-action="leave"]')
  }
  await click('[data-action="settings"]')
  const measured = await footprint(arcade)
  await page.keyboard.press('Escape')
  return measured
}

/** Rising scores have textures that come and go, so this takes the fewest in two seconds. */
async function afterTicks(arcade: Arcade, ticks: number) {
  const { page } = arcade
  page.setDefaultTimeout(0)
  await reachTick(arcade, ticks)
  const fewestTextures = await page.evaluate(async () => {
    let fewest = Infinity
    for (let frame = 0; frame < 120; frame++) {
      await new Promise(requestAnimationFrame)
      fewest = Math.min(fewest, window.freeplayStage!.textureCount())
    }
    return fewest
  })
  return { ...(await footprint(arcade)), textures: fewestTextures }
}

export async function measure(): Promise<Row[]> {
  const switching = await Arcade.start()
  const switches = growth(
    await switchGames(switching, WARM_UP_SWITCHES),
    await switchGames(switching, SWITCHES),
  )
  await switching.close()

  const playing = await Arcade.start({
    args: ['-i', 'builtin', '--set', 'endlessLives=true', '-f', '6000', 'pacman'],
  })
  const hour = growth(
    await afterTicks(playing, WARM_UP_TICKS),
    await afterTicks(playing, WARM_UP_TICKS + HOUR_TICKS),
  )
  await playing.close()
  const cases = (key: keyof Footprint) => ({ switches: switches[key], hour: hour[key] })
  return [
    worstOf(
      under,
      `Growth of the heap, over ${SWITCHES} game switches or an hour of Pac-Man`,
      cases('megabytes'),
      FLAT_MB,
      'MB',
    ),
    worstOf(under, 'Textures left over by either', cases('textures'), 1),
  ]
}
