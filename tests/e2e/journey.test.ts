import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { strongestBot } from '#shared/engine/game.ts'
import { findGame } from '#shared/games/index.ts'
import type { Arcade } from './support/arcade.ts'
import { steerBy } from './support/autopilot.ts'
import { openArcade } from './support/index.ts'
import type { Player } from './support/player.ts'
import { loseQuickly, openSetup, startGame, tableRows } from './support/steps.ts'

const pacman = findGame('pacman')!

/** Rerolls until the bot can show the way to level 2, and gives its moves. */
async function findWayThrough(arcade: Arcade, player: Player) {
  await player.act('more')
  for (;;) {
    const seed = Number(await arcade.page.textContent('[data-action="seed"] .row-value'))
    const run = playBots(pacman, {
      seed,
      bots: [strongestBot(pacman)],
      until: (state) => state.level === 2,
    })
    if (!run.isOver)
      return { moves: range(run.tick).map((tick) => run.actionsAt(tick)[0]!), score: run.standing.scores[0]! }
    await player.act('reroll')
  }
}

it.each(['keyboard', 'pad'] as const)(
  'finds a high score again after a restart, by %s alone',
  async (device) => {
    const arcade = await openArcade()
    const takeDevice = async () => (device === 'pad' ? arcade.plugPad() : arcade.keyboard)
    const origin = new URL(arcade.page.url()).host
    const strangers: string[] = []
    arcade.page.on(
      'request',
      (request) => new URL(request.url()).host === origin || strangers.push(request.url()),
    )

    let player = await takeDevice()
    await openSetup(arcade, player, 'pacman')
    const { moves, score } = await findWayThrough(arcade, player)
    await player.act('play')
    await arcade.playing()
    // Paused, so that the script is in place before the first move is due.
    await player.press('pause')
    await steerBy(arcade, device, moves)
    await player.act('resume')
    await loseQuickly(arcade)

    if (device === 'keyboard') {
      await arcade.keyboard.type('Ê')
      await player.press('confirm')
    } else {
      await player.choose('.keys button:text-is("Ê")')
      await player.choose('.keys .primary')
    }
    await player.act('shelf')
    await player.act('scores')
    const [, , shownScore, level] = (await tableRows(arcade))[0]!
    expect(Number(shownScore!.replace(',', ''))).toBeGreaterThanOrEqual(score)
    expect(level).toBe('2')

    await player.press('back')
    await player.act('quit')
    await player.answer('Quit').catch(() => {}) // The window may close before the press has returned.
    expect(await arcade.host.exited).toBe(0)
    expect(strangers).toEqual([])

    await arcade.restart()
    player = await takeDevice()
    const best = await arcade.page
      .locator('[data-game="pacman"] .plinth > :not(.medal-rack)')
      .allTextContents()
    expect(best.join('')).toBe(`Original${shownScore}Ê`)
    await player.act('scores')
    expect((await tableRows(arcade)).map((row) => row.slice(0, 4))).toEqual([['1', 'Ê', shownScore, '2']])
  },
)

it('keeps a score whose name was never typed, and survives damaged files', async () => {
  const arcade = await openArcade()
  const file = (name: string) => join(arcade.dataDir, name)
  await startGame(arcade, arcade.keyboard, 'pacman')
  await loseQuickly(arcade)
  await expect.poll(() => readFileSync(file('scores.json'), 'utf8')).toContain('Player 1')

  await arcade.restart({
    meanwhile() {
      truncateSync(file('scores.json'), 40)
      writeFileSync(file('settings.json'), '\u0000\u0001 garbage')
    },
  })
  const notice = await arcade.page.innerText('[role="dialog"]')
  expect(notice).toContain('scores.json was damaged, so its last good copy has taken over')
  expect(notice).toContain('settings.json was damaged, so its last good copy has taken over')
  const keptAs = [...notice!.matchAll(/kept as (\S+)\.$/gm)].map((match) => match[1])
  expect(readdirSync(arcade.dataDir).filter((name) => keptAs.includes(name))).toHaveLength(2)
  await arcade.keyboard.press('confirm')
  const best = await arcade.page.locator('[data-game="pacman"] .plinth > :not(.medal-rack)').allTextContents()
  expect(best.join('')).toContain('Player 1')
})
