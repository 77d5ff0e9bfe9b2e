import type { Arcade } from '#tests/e2e/support/arcade.ts'
import { atLeast, percentile, under, type Row } from './measure.ts'

/** A display's 60 Hz is a little under 60. */
const FULL_RATE = 59.5

/** Watches whatever the page is drawing. Script time is all of the page's main thread, React included. */
export async function measureFrames({ page }: Arcade, scene: string, seconds = 10): Promise<Row[]> {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable')
  const scriptSeconds = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')!
      .value
  const before = await scriptSeconds()
  const gaps = await page.evaluate(async (duration) => {
    const nextFrame = () => new Promise<number>(requestAnimationFrame)
    const times = [await nextFrame()]
    while (times.at(-1)! - times[0]! < duration * 1000) times.push(await nextFrame())
    return times.slice(1).map((time, index) => time - times[index]!)
  }, seconds)
  const scriptMs = (((await scriptSeconds()) - before) * 1000) / gaps.length
  const rate = atLeast(
    `${scene}: frame rate`,
    (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
    FULL_RATE,
    'frames/s',
  )
  return [
    { ...rate, target: '60 frames/s' },
    under(`${scene}: 99th percentile frame`, percentile(gaps, 99), 20, 'ms'),
    under(`${scene}: script per frame`, scriptMs, 2, 'ms'),
  ]
}
