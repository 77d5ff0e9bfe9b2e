// Makes the pictures of the README and the docs, from the built app.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '#shared/engine/basics.ts'
import type { RaceState } from '#shared/engine/race.ts'
import { game as arkanoid } from '#shared/games/arkanoid/game.ts'
import { drawFigures } from './figures.ts'
import { Arcade } from './support/arcade.ts'
import { playUntil } from './support/autopilot.ts'
import { PROJECT } from './support/launch.ts'
import { reachTick } from './support/steps.ts'

const IMAGES = join(PROJECT, 'docs/images')
const bots = (count: number) => range(count).flatMap(() => ['-i', 'builtin'])

/** A command line, and the tick of it to show. */
const SCENES: Record<string, [args: string[], tick: number]> = {
  pacman: [[...bots(1), 'pacman'], 420],
  redshirt: [[...bots(1), 'redshirt'], 190],
  arkanoid: [[...bots(1), '--set', 'mode=deluxe', '--set', 'startLevel=10', 'arkanoid'], 700],
  horsechess: [[...bots(4), 'horsechess'], 260],
  bisc: [[...bots(4), 'bisc'], 900],
}

async function shoot(name: string, args: string[], getReady: (arcade: Arcade) => Promise<void>) {
  const arcade = await Arcade.start({ args })
  arcade.page.setDefaultTimeout(0)
  await getReady(arcade)
  await arcade.page.screenshot({ path: join(IMAGES, `${name}.jpg`), quality: 88 })
  await arcade.close()
}

mkdirSync(IMAGES, { recursive: true })
await shoot('shelf', [], (arcade) => reachTick(arcade, 400))
await shoot('setup', [], async ({ keyboard, page }) => {
  await keyboard.press('confirm')
  await page.waitForTimeout(8000)
})
const FAMILY = ['Mum', 'Dad', 'Gran', 'Junior'].flatMap((name) => ['--player', name])
const RACE = ['--race', '--seed', '7', '--set', 'mode=deluxe', '--set', 'world=2', ...FAMILY, 'arkanoid']
await shoot('race', RACE, async (arcade) => {
  const { keyboard, page } = arcade
  const pads = [await arcade.plugPad(), await arcade.plugPad({ index: 1, id: 'Another pad' })]
  await keyboard.act('resume')
  await reachTick(arcade, 1)
  // Newcomers' controls stay on show until they are used. Each also starts differently so.
  for (const pad of pads) await pad.press('left', 'confirm')
  for (const key of ['ArrowRight', 'Space', 'KeyA', 'KeyW']) await keyboard.pressKey(key)
  await page.waitForSelector('.toast', { state: 'detached' })
  const [weak = '', strong = ''] = arkanoid.botNames.slice(-2)
  await playUntil<RaceState>(arcade, [weak, strong, strong, weak], ({ ticksLeft }) => ticksLeft < 4800)
  await page.waitForTimeout(1100)
})
for (const [name, [args, tick]] of Object.entries(SCENES)) {
  await shoot(name, ['--seed', '7', ...args], async (arcade) => {
    await arcade.fastForward(8)
    await reachTick(arcade, Math.floor(tick * 0.98))
    await arcade.fastForward(1)
    await reachTick(arcade, tick)
  })
}
drawFigures()
