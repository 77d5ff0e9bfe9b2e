import { range, sum } from '#shared/engine/basics.ts'
import { Arcade } from '#tests/e2e/support/arcade.ts'
import { reachTick } from '#tests/e2e/support/steps.ts'
import { atLeast, percentile, under, worstOf, type Row } from './measure.ts'

export const SECONDS = 10
/** Allows for one dropped frame in two seconds. */
export const FULL_RATE = 59.5

const bots = (count: number) =>
  range(count)
    .map(() => '-i builtin')
    .join(' ')

const CARVING = 'Pac-Man, Sprint'

/** Each game's busiest scene: a command line, and the tick by which it is in full swing. */
const SCENES: Record<string, [command: string, tick: number]> = {
  "Pac-Man with Practice's overlay": [
    `${bots(1)} --set endlessLives=true --set level=3 --set overlay=true pacman`,
    240,
  ],
  'Pac-Man, 101×101': [
    `${bots(1)} --set endlessLives=true --set level=5 --set style=labyrinth --set size=101x101 pacman`,
    240,
  ],
  // In these ten seconds the bot has a half carved.
  [CARVING]: [`${bots(1)} --seed 1 --set mode=sprint --set algorithm=mixed pacman`, 600],
  "Redshirt's Run": [`${bots(1)} --set mode=voyage redshirt`, 240],
  'Arkanoid, level 24': [`${bots(1)} arkanoid NORMAL 24`, 90],
  'Arkanoid Deluxe, two bots': [`${bots(2)} --seed 3 --set mode=deluxe --set startLevel=10 arkanoid`, 240],
  'Horse Chess, four experts, fast': [`${bots(4)} horsechess`, 10],
  'BISC, four hard bots, 100×100': [`${bots(4)} bisc 100`, 1200],
}

export function frameGaps({ page }: Arcade) {
  return page.evaluate(async (duration) => {
    const nextFrame = () => new Promise<number>(requestAnimationFrame)
    const times = [await nextFrame()]
    while (times.at(-1)! - times[0]! < duration * 1000) times.push(await nextFrame())
    return times.slice(1).map((time, index) => time - times[index]!)
  }, SECONDS)
}

/** Seconds that the page's main thread spent on a core running script, React included. */
export async function scriptSeconds({ page }: Arcade) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  await page.waitForTimeout(SECONDS * 1000)
  const { metrics } = await devtools.send('Performance.getMetrics')
  return metrics.find(({ name }) => name === 'ScriptDuration')!.value
}

async function measureScene(command: string, tick: number) {
  const arcade = await Arcade.start({
    args: command.split(' '),
    size: [1920, 1080],
    settings: { preferences: { horsechess: { speed: 'fast' } } },
  })
  try {
    await arcade.fastForward(Math.ceil(tick / 240))
    await reachTick(arcade, tick)
    await arcade.fastForward(1)
    // One after the other, since counting frames is script too.
    const gaps = await frameGaps(arcade)
    const script = await scriptSeconds(arcade)
    const rate = (1000 * gaps.length) / sum(gaps)
    const dropped = gaps.filter((gap) => gap > 25).length
    return { rate, dropped, slowFrame: percentile(gaps, 99), script: (1000 * script) / (SECONDS * rate) }
  } finally {
    await arcade.close()
  }
}

/** SCENE=TEXT measures only the scenes with that text in their name. */
export async function measure(): Promise<Row[]> {
  const results: [string, Awaited<ReturnType<typeof measureScene>>][] = []
  for (const [scene, [command, tick]] of Object.entries(SCENES))
    if (scene.includes(process.env.SCENE ?? '')) results.push([scene, await measureScene(command, tick)])
  const cases = (key: 'rate' | 'slowFrame' | 'script') =>
    Object.fromEntries(results.map(([scene, result]) => [scene, result[key]]))
  return [
    worstOf(atLeast, 'Frame rate at 1920×1080', cases('rate'), FULL_RATE, 'frames/s'),
    worstOf(under, '99th percentile frame', cases('slowFrame'), 20, 'ms'),
    worstOf(under, 'Script per frame, on a core', cases('script'), 2, 'ms'),
    ...results
      .filter(([scene]) => scene === CARVING)
      .map(([, { dropped }]) => under('Frames dropped while Sprint carves a half', dropped, 1)),
  ]
}
