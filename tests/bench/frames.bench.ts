import { range } from '#shared/engine/basics.ts'
import { Arcade } from '#tests/e2e/support/arcade.ts'
import { reachTick } from '#tests/e2e/support/steps.ts'
import { atLeast, percentile, under, type Row } from './measure.ts'

const SECONDS = 10
/** Allows for one dropped frame in two seconds. */
const FULL_RATE = 59.5

const bots = (count: number) =>
  range(count)
    .map(() => '-i builtin')
    .join(' ')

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
  "Redshirt's Run": [`${bots(1)} --set mode=voyage redshirt`, 240],
  'Arkanoid, level 24': [`${bots(1)} arkanoid NORMAL 24`, 90],
  'Horse Chess, four experts, fast': [`${bots(4)} horsechess`, 10],
  'BISC, four hard bots, 100×100': [`${bots(4)} bisc 100`, 1200],
}

function frameGaps({ page }: Arcade) {
  return page.evaluate(async (duration) => {
    const nextFrame = () => new Promise<number>(requestAnimationFrame)
    const times = [await nextFrame()]
    while (times.at(-1)! - times[0]! < duration * 1000) times.push(await nextFrame())
    return times.slice(1).map((time, index) => time - times[index]!)
  }, SECONDS)
}

/** Seconds of script on the page's main thread, React included. By the clock, waiting for a core counts too. */
async function scriptSeconds({ page }: Arcade, timeDomain: 'timeTicks' | 'threadTicks') {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain })
  await page.waitForTimeout(SECONDS * 1000)
  const { metrics } = await devtools.send('Performance.getMetrics')
  return metrics.find(({ name }) => name === 'ScriptDuration')!.value
}

async function measureFrames(arcade: Arcade, scene: string): Promise<Row[]> {
  // One after the other, since counting frames is script too.
  const script = await Promise.all([scriptSeconds(arcade, 'timeTicks'), scriptSeconds(arcade, 'threadTicks')])
  const gaps = await frameGaps(arcade)
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)
  const [byClock = 0, onCore = 0] = script.map((seconds) => (1000 * seconds) / (SECONDS * rate))
  const scriptRow = under(`${scene}: script per frame`, byClock, 2, 'ms')
  return [
    atLeast(`${scene}: frame rate`, rate, FULL_RATE, 'frames/s'),
    under(`${scene}: 99th percentile frame`, percentile(gaps, 99), 20, 'ms'),
    { ...scriptRow, result: `${scriptRow.result} (${onCore.toFixed(2)} on a core)` },
  ]
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [scene, [command, tick]] of Object.entries(SCENES)) {
    const arcade = await Arcade.start({
      args: command.split(' '),
      settings: { preferences: { horsechess: { speed: 'fast' } } },
    })
    try {
      await arcade.fastForward(Math.ceil(tick / 240))
      await reachTick(arcade, tick)
      await arcade.fastForward(1)
      rows.push(...(await measureFrames(arcade, scene)))
    } finally {
      await arcade.close()
    }
  }
  return rows
}
