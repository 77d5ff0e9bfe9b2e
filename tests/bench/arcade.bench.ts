import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '#shared/engine/basics.ts'
import { GAMES } from '#shared/games/index.ts'
import { Arcade, type ArcadeOptions } from '#tests/e2e/support/arcade.ts'
import { loseQuickly, openSetup, reachTick, startGame } from '#tests/e2e/support/steps.ts'
import { scoreOf } from '#tests/electron/host-support/samples.ts'
import { freshSeed, percentile, under, worstOf, type Row } from './measure.ts'

const REPEATS = 5
const PRESSES = 20
/** Long enough that one of the browser’s own clean-ups does not decide it. */
const IDLE_SECONDS = 60
const SCORES = 10_000

async function inArcade<Result>(options: ArcadeOptions, work: (arcade: Arcade) => Promise<Result>) {
  const arcade = await Arcade.start(options)
  return work(arcade).finally(() => arcade.close())
}

/** From navigation to the frame after a cabinet has the focus, with nothing cached. */
async function loadMs({ page }: Arcade) {
  await page.addInitScript(() => {
    const note = () => requestAnimationFrame(() => setTimeout(() => performance.mark('usable')))
    addEventListener('focusin', note, { once: true })
  })
  const times: number[] = []
  for (const _ of range(REPEATS)) {
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
    await page.reload()
    const time = await page.waitForFunction(() => performance.getEntriesByName('usable')[0]?.startTime)
    times.push((await time.jsonValue())!)
    await page.waitForTimeout(1000)
  }
  return percentile(times, 50)
}

/** From the key press to the end of the first frame with the game's canvas in it. */
async function firstFrameMs(arcade: Arcade, game: string) {
  const { page, keyboard } = arcade
  await openSetup(arcade, keyboard, game)
  await page.waitForTimeout(1000)
  const timer = await page.evaluateHandle(() => ({
    elapsed: new Promise<number>((done) => {
      const look = (since: number) =>
        requestAnimationFrame(() =>
          document.querySelector('.play .stage-slot canvas')
            ? setTimeout(() => done(performance.now() - since))
            : look(since),
        )
      addEventListener('keydown', ({ timeStamp }) => look(timeStamp), { once: true, capture: true })
    }),
  }))
  await keyboard.press('confirm')
  const elapsed = await timer.evaluate((started) => started.elapsed)
  await page.reload()
  return elapsed
}

/** Each time in a new arcade, which has drawn nothing of the game yet and has no save to ask about. */
async function firstFrames(): Promise<Row> {
  const times = GAMES.map((): number[] => [])
  for (const _ of range(REPEATS)) {
    await inArcade({}, async (arcade) => {
      for (const [index, { id }] of GAMES.entries()) times[index]!.push(await firstFrameMs(arcade, id))
    })
  }
  const medians = GAMES.map(({ id }, index) => [id, percentile(times[index]!, 50)])
  return worstOf(under, 'Play to the first frame', Object.fromEntries(medians), 200, 'ms')
}

/** The most ticks that passed between a key going down and the rules getting it. */
async function ticksLate(arcade: Arcade) {
  await startGame(arcade, arcade.keyboard, 'pacman', 'Practice')
  const pressedAt = await arcade.page.evaluateHandle(() => {
    const ticks: number[] = []
    addEventListener('keydown', () => ticks.push(window.freeplayStage!.session!.run.tick), true)
    return ticks
  })
  for (const index of range(PRESSES)) {
    await arcade.keyboard.press(index % 2 === 0 ? 'left' : 'right')
    await arcade.page.waitForTimeout(60 + (freshSeed() % 17))
  }
  return pressedAt.evaluate((ticks) => {
    const { run } = window.freeplayStage!.session!
    const lateness = (tick: number) =>
      [0, 1, 2, 3].find((later) => run.actionsAt(tick + later)[0] !== 'NONE') ?? 4
    return Math.max(...ticks.map(lateness))
  })
}

/** Of one core, over all of the browser's processes, once things have settled. */
async function cpuPercent(arcade: Arcade) {
  const devtools = await arcade.page.context().browser()!.newBrowserCDPSession()
  const used = async () =>
    new Map(
      (await devtools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id, cpuTime }) => [id, cpuTime]),
    )
  const wait = (seconds: number) => new Promise((done) => setTimeout(done, seconds * 1000))
  await wait(5)
  const before = await used()
  await wait(IDLE_SECONDS)
  return (
    (100 * [...(await used())].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0)) /
    IDLE_SECONDS
  )
}

async function pauseGame(arcade: Arcade) {
  await startGame(arcade, arcade.keyboard, 'pacman')
  await reachTick(arcade, 200)
  await arcade.keyboard.press('pause')
}

/** Chromium polls for pads as long as a page listens for them, and a paused game must, so that a pad can resume. */
async function openBlankPage({ page }: Arcade) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }))
  await page.goto(new URL('blank', page.url()).href)
  await page.evaluate(() => addEventListener('gamepadconnected', () => {}))
}

/** The two browsers are timed side by side, since the machine's speed changes from minute to minute. */
function cpuBeside(game: Arcade, open: (other: Arcade) => Promise<void>) {
  return inArcade({}, async (other) => {
    await open(other)
    return Promise.all([cpuPercent(game), cpuPercent(other)])
  })
}

async function idleCpu(game: Arcade) {
  await pauseGame(game)
  const [inFront, blank] = await cpuBeside(game, openBlankPage)
  await game.page.evaluate(() => dispatchEvent(new Event('blur')))
  const [behind, hidden] = await cpuBeside(game, openHidden)
  return { inFront, blank, behind, hidden }
}

async function idleRows(): Promise<Row[]> {
  const { inFront, blank, behind, hidden } = await inArcade({}, idleCpu)
  const paused = `A paused game, against a blank page that listens for pads (${blank.toFixed(1)}%): share of a core`
  return [
    under(paused, inFront, blank + 1, '%'),
    worstOf(under, 'A window out of use: share of a core', { 'behind another': behind, hidden }, 2, '%'),
  ]
}

/** Playwright keeps its own pages visible, so the shelf and its demo run in a window that it does not drive. */
async function openHidden(arcade: Arcade) {
  const devtools = await arcade.page.context().browser()!.newBrowserCDPSession()
  const url = arcade.page.url()
  await arcade.page.goto('about:blank')
  const { targetId } = await devtools.send('Target.createTarget', { url, newWindow: true })
  await arcade.page.waitForTimeout(4000)
  const { windowId } = await devtools.send('Browser.getWindowForTarget', { targetId })
  await devtools.send('Browser.setWindowBounds', { windowId, bounds: { windowState: 'minimized' } })
}

function manyScores(dataDir: string) {
  const scores = range(SCORES).map((index) =>
    scoreOf(`run-${index}`, { game: 'pacman', board: 'arcade', score: freshSeed() % 100_000 }),
  )
  for (const name of ['scores.json', 'scores.json.bak'])
    writeFileSync(join(dataDir, name), JSON.stringify({ version: 1, scores }))
}

/** From choosing High scores to the frame that shows them. */
async function scoresScreenMs(arcade: Arcade) {
  await startGame(arcade, arcade.keyboard, 'pacman')
  await loseQuickly(arcade)
  await arcade.keyboard.press('back', 'back')
  return arcade.page.evaluate(async () => {
    const since = performance.now()
    document.querySelector<HTMLElement>('[data-action="scores"]')!.click()
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
    return performance.now() - since
  })
}

export async function measure(): Promise<Row[]> {
  const loadAndScores = async (arcade: Arcade) =>
    [await loadMs(arcade), await scoresScreenMs(arcade)] as const
  const [load, scores] = await inArcade({}, loadAndScores)
  const [fullLoad, fullScores] = await inArcade({ prepareData: manyScores }, loadAndScores)
  const late = await inArcade({}, ticksLate)
  return [
    under('Page load to a usable shelf', load, 500, 'ms'),
    worstOf(
      under,
      '10,000 stored scores: more time in the page',
      { 'to load': fullLoad - load, 'to show them': fullScores - scores },
      100,
      'ms',
    ),
    await firstFrames(),
    {
      what: 'Key press to the rules',
      result: late === 0 ? 'the next tick' : `${late} ticks late`,
      target: 'the next tick',
      isMet: late === 0,
    },
    ...(await idleRows()),
  ]
}
