import { expect, it } from 'vitest'
import { regular } from '#shared/games/pacman/modes.ts'
import type { State } from '#shared/games/pacman/state.ts'
import type { VersusState } from '#shared/games/pacman/versus/state.ts'
import type { Arcade } from './support/arcade.ts'
import { playUntil } from './support/autopilot.ts'
import { openArcade } from './support/index.ts'
import { seriousViolations } from './support/steps.ts'

/** Whether Pac-Man's yellow is anywhere on a canvas. */
const showsPacMan = ({ page }: Arcade, selector: string) =>
  page.locator(selector).evaluate((canvas: HTMLCanvasElement) => {
    if (canvas.width === 0) return false
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height)
    return new Uint32Array(data.buffer).includes(0xff35e1ff)
  })

it('carves the chosen maze on the setup screen, plays it in Practice with arrows and WASD, and skips the interlude', async () => {
  const arcade = await openArcade({ settings: { motion: 'reduced', renderer: 'canvas' } })
  const { keyboard, page } = arcade
  await keyboard.choose('[data-game=pacman]')
  await keyboard.act('more')
  await keyboard.set('kind', 'Practice')
  await keyboard.set('algorithm', 'Backtracker')
  await keyboard.set('level', '2')
  await expect.poll(() => page.textContent('.setup-options figcaption')).toContain('backs up only when')
  await expect.poll(() => showsPacMan(arcade, '.setup-options .pacman-preview canvas')).toBe(true)
  const seed = Number(await page.textContent('[data-action=seed] .row-value'))

  await keyboard.act('play')
  await arcade.playing()
  await arcade.until<State>(({ phase }) => phase === 'playing')
  const { options, maze, level } = await arcade.state<State>()
  expect(options).toMatchObject({ algorithm: 'backtracker', endlessLives: true, overlay: true })
  expect([level, maze]).toEqual([2, regular.boards.make(options, seed, 2)])

  await page.keyboard.down('KeyD')
  await arcade.until<State>(({ pacMan }) => pacMan.direction === 'RIGHT')
  await page.keyboard.up('KeyD')
  await keyboard.hold('left')
  await arcade.until<State>(({ pacMan }) => pacMan.direction === 'LEFT')
  await keyboard.release('left')

  await arcade.fastForward(0.05)
  await playUntil<State>(
    arcade,
    ['greedy'],
    ({ phase, phaseTicks }) => phase === 'interlude' && phaseTicks > 20,
  )
  await page.getByText('Press any direction to skip').waitFor()
  await keyboard.press('up')
  await arcade.until<State>((state) => state.level === 3)
})

it('follows Pac-Man in the largest labyrinth', async () => {
  const options = ['style=labyrinth', 'size=101x101'].flatMap((option) => ['--set', option])
  const arcade = await openArcade({
    args: ['--seed', '1', ...options, 'pacman'],
    settings: { renderer: 'canvas' },
  })
  const { page } = arcade
  await arcade.until<State>(({ maze }) => maze.length === 101)
  await expect.poll(() => showsPacMan(arcade, '.field canvas')).toBe(true)
  expect(await page.evaluate(() => window.freeplayStage!.textureCount())).toBeLessThan(120)
})

it('plots a Sprint beside the best, then lets a person steer a ghost in Versus and become Pac-Man', async () => {
  const arcade = await openArcade({ settings: { motion: 'reduced', renderer: 'canvas' } })
  const { keyboard, page } = arcade
  await keyboard.choose('[data-game=pacman]')
  await expect.poll(() => page.textContent('.pacman-grade')).toMatch(/^Easy\d+ dots, 0 dead ends$/)
  await keyboard.set('mode', 'Sprint')
  for (const action of ['play', 'again']) {
    await keyboard.act(action)
    await arcade.until<State>(({ phase }) => phase !== 'over')
    await arcade.fastForward(2000)
    await arcade.screen('results')
    // A visitor is asked who they are only once.
    if (action === 'play') await keyboard.choose('.keys .primary')
  }
  expect(await page.textContent('h1')).toBe('Time’s up!')
  expect(await page.locator('.pacman-plot data').count()).toBe(3)
  // The best run's line starts from nothing once its replay has been played through.
  await expect.poll(() => page.getAttribute('polyline.pacman-best', 'points')).toMatch(/^0,100 /)
  expect(await seriousViolations(arcade)).toEqual([])

  await keyboard.act('setup')
  await keyboard.set('mode', 'Versus')
  await keyboard.act('play')
  await arcade.until<VersusState>(({ versus, ghosts }) => versus && ghosts.length > 0)
  // Whoever is Pac-Man first stands idle until the person's ghost has come out of the house.
  await playUntil<VersusState>(
    arcade,
    [],
    ({ ghosts: [, , ghost] }) =>
      ghost?.player?.seat === 0 && ghost.direction === 'LEFT' && ghost.mode !== 'leaving',
  )
  await page.keyboard.down('ArrowRight')
  await arcade.until<State>(({ ghosts }) => ghosts[2]!.direction === 'RIGHT')
  await page.keyboard.up('ArrowRight')
  await playUntil<State>(arcade, ['greedy'], ({ phase }) => phase !== 'playing')
  await page.getByText('Player 1 is Pac-Man next').waitFor()
  await expect.poll(() => page.textContent('[data-pac-man=true]')).toContain('Player 1')
  expect(await seriousViolations(arcade)).toEqual([])
})
