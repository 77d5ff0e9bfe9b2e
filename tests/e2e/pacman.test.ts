import { expect, it } from 'vitest'
import { game } from '#shared/games/pacman/game.ts'
import type { State } from '#shared/games/pacman/state.ts'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'

/** Whether Pac-Man's yellow is anywhere on a canvas. */
const showsPacMan = ({ page }: Arcade, selector: string) =>
  page.locator(selector).evaluate((canvas: HTMLCanvasElement) => {
    if (canvas.width === 0) return false
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height)
    return new Uint32Array(data.buffer).includes(0xff35e1ff)
  })

it('carves the chosen maze on the setup screen, and plays that maze in Practice with arrows and WASD', async () => {
  const arcade = await openArcade({ settings: { motion: 'reduced', renderer: 'canvas' } })
  const { keyboard, page } = arcade
  await keyboard.choose('[data-game=pacman]')
  await keyboard.set('kind', 'Practice')
  await keyboard.set('algorithm', 'Backtracker')
  await keyboard.set('level', '2')
  await expect.poll(() => page.textContent('.pacman-preview figcaption')).toContain('backs up only when')
  await expect.poll(() => showsPacMan(arcade, '.pacman-preview canvas')).toBe(true)
  const seed = Number(await page.textContent('[data-action=seed] .row-value'))

  await keyboard.act('play')
  await arcade.playing()
  await arcade.until<State>(({ phase }) => phase === 'playing')
  const { options, maze, level } = await arcade.state<State>()
  expect(options).toMatchObject({ algorithm: 'backtracker', endlessLives: true, overlay: true })
  expect([level, maze]).toEqual([2, game.boards!.make(options, seed, 2)])

  await page.keyboard.down('KeyD')
  await arcade.until<State>(({ pacMan }) => pacMan.direction === 'RIGHT')
  await page.keyboard.up('KeyD')
  await keyboard.hold('left')
  await arcade.until<State>(({ pacMan }) => pacMan.direction === 'LEFT')
})

it('follows Pac-Man in the largest labyrinth, and skips the interlude at a press', async () => {
  const options = ['style=labyrinth', 'size=101x101', 'level=2'].flatMap((option) => ['--set', option])
  const arcade = await openArcade({
    args: ['--seed', '1', ...options, 'pacman'],
    settings: { renderer: 'canvas' },
  })
  const { keyboard, page } = arcade
  await arcade.until<State>(({ maze }) => maze.length === 101)
  await expect.poll(() => showsPacMan(arcade, '.field canvas')).toBe(true)
  expect(await page.evaluate(() => window.freeplayStage!.textureCount())).toBeLessThan(120)

  await page.evaluate(() => {
    const state = window.freeplayStage!.session!.run.state as State
    Object.assign(state, { phase: 'playing', dotsLeft: 0 })
  })
  await page.getByText('Press any direction to skip').waitFor()
  await arcade.until<State>(({ phaseTicks }) => phaseTicks > 20)
  await arcade.fastForward(0.05)
  await keyboard.press('up')
  await arcade.until<State>(({ level }) => level === 3)
})
