// A walk at random seldom sees a long match end. The tour takes every mode of every game to its results.
import type { LiveSession } from '#renderer/play/live-session.ts'
import type { Arcade } from '../support/arcade.ts'

const FINISHING_SPEED = 2000

/** From wherever the monkey has got to. */
export async function reopenShelf(arcade: Arcade) {
  const { page } = arcade
  await page.reload()
  await arcade.screen('shelf')
  // A start may have something to say.
  while (await page.locator('[role=dialog]').count()) await arcade.keyboard.press('back')
}

export async function reopenSetup(arcade: Arcade, game: string) {
  await reopenShelf(arcade)
  await arcade.page.locator(`[data-game="${game}"]`).press('Enter')
  await arcade.screen('setup')
}

export async function startMode(arcade: Arcade, place: number) {
  const { page, keyboard } = arcade
  if (await page.locator('[data-mode]').count()) await page.click(`[data-mode="${place}"]`)
  await page.click('[data-action=play]')
  await page.waitForSelector('main[data-screen=play], [role=dialog]')
  // Of a saved game in its way.
  if (await page.locator('[role=dialog]').count()) await keyboard.choose('[role=dialog] .danger')
  await arcade.playing()
}

/** Bots take over a match. Alone, a bot might never lose, so there the seats act at random. */
export function finishRun({ page }: Arcade) {
  return page.evaluate((speed) => {
    const session = window.freeplayStage?.session as LiveSession | undefined
    if (!session || !document.querySelector('[data-screen=play]')) return
    const { loop, run } = session
    const { game, mode } = run
    for (const seat of loop.sources.keys()) {
      const bot = run.isSolo ? undefined : mode.bots[game.usualBot]!.create(seat, seat)
      const wander = () => {
        const commands = mode.commands(run.state, seat)
        return commands[(Math.floor(run.tick / 20) ** 2 % 101) % commands.length]!
      }
      loop.sources[seat] = (_, isToAct) => (isToAct ? (bot?.act(run.state) ?? wander()) : 'NONE')
    }
    session.forcedSpeed = speed
    // A board game shows one move a frame at best.
    if (session.isTurnBased) loop.advance()
  }, FINISHING_SPEED)
}
