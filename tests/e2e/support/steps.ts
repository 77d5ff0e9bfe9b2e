import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { AxeResults } from 'axe-core'
import type { Page } from 'playwright-core'
import type { Arcade } from './arcade.ts'
import type { Player } from './player.ts'

export async function openSetup(arcade: Arcade, player: Player, game: string) {
  await arcade.screen('shelf')
  await player.choose(`[data-game="${game}"]`)
  await arcade.screen('setup')
}

export async function startGame(arcade: Arcade, player: Player, game: string, kind?: string) {
  await openSetup(arcade, player, game)
  if (kind) await player.set('kind', kind)
  await player.act('play')
  await arcade.playing()
}

/** Who plays each seat of the setup screen: a person, or which bot. */
export function seatedPlayers({ page }: Arcade) {
  return page.$$eval('[data-seat] [data-action=player]', (all) => all.map((each) => each.ariaLabel))
}

/** The leaderboard that the setup screen's button opens. */
export async function leaderboardOfSetup({ page, keyboard }: Arcade) {
  await page.click('[data-action=scores]')
  const name = await page.getAttribute('[data-choice=leaderboard]', 'aria-valuetext')
  await keyboard.press('back')
  return name
}

export async function reachTick({ page }: Arcade, tick: number) {
  await page.waitForFunction((wanted) => (window.freeplayStage?.session?.run.tick ?? -1) >= wanted, tick)
}

/** Lets the ghosts win. In about one maze in 750 they never find a Pac-Man who stands still, so he then moves. */
export async function loseQuickly(arcade: Arcade) {
  await arcade.playing()
  await arcade.page.evaluate(() => {
    const { run, loop } = window.freeplayStage!.session!
    if (run.game.id !== 'pacman') return
    const own = loop.sources[0]!
    const ways = ['RIGHT', 'UP', 'LEFT', 'DOWN']
    loop.sources[0] = (seat, isToAct) =>
      run.tick < 15_000 ? own(seat, isToAct) : ways[Math.floor(run.tick / 100) % ways.length]
  })
  await arcade.fastForward(200)
  await arcade.screen('results')
}

export function tableRows({ page }: Arcade) {
  return page.$$eval('.score-table tr[data-rank]', (rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.textContent)),
  )
}

export function upload({ host }: Arcade, start: () => Promise<unknown>, name: string, buffer: Buffer) {
  return host.upload(start, { [name]: buffer })
}

export function dropFile(page: Page, name: string, buffer: Buffer) {
  return page.evaluate(
    ([fileName, base64]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName),
      )
      window.dispatchEvent(new DragEvent('drop', { dataTransfer }))
    },
    [name, buffer.toString('base64')] as const,
  )
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** What axe finds serious or critical on the screen as it is now. */
export async function seriousViolations({ page }: Pick<Arcade, 'page'>) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE)
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((animation) => animation.finished)),
  )
  const { violations } = await page.evaluate<AxeResults>(
    'axe.run({ preload: false, resultTypes: ["violations"] })',
  )
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
    )
}
