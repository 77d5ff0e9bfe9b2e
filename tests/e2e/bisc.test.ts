import { expect, it } from 'vitest'
import { PAD } from '#renderer/input/controls.ts'
import type { LiveSession } from '#renderer/play/live-session.ts'
import type { State } from '#shared/games/bisc/state.ts'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'
import type { Move } from './support/player.ts'
import { openSetup, seatedPlayers, seriousViolations } from './support/steps.ts'

const WASD = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' }

/** Every seat says "not yet" from a step on, so that presses land on the same cell however busy the machine. */
async function holdAt({ page }: Arcade, steps: number) {
  const hold = await page.waitForFunction((first) => {
    const session = window.freeplayStage?.session as LiveSession | undefined
    if (!session || session.purpose === 'demo') return undefined
    const limit = { steps: first }
    const { sources, run } = session.loop
    for (const [index, source] of sources.entries())
      sources[index] = (seat, isToAct) =>
        (run.state as State).steps < limit.steps ? source(seat, isToAct) : undefined
    return limit
  }, steps)
  return (next: number) => hold.evaluate((limit, last) => void (limit!.steps = last), next)
}

const cards = ({ page }: Arcade, part: string) => page.locator(`.bisc-player .bisc-${part}`).allTextContents()

it('seats two people at one keyboard and a third on a pad, and plays their round to its end screen', async () => {
  const arcade = await openArcade()
  const { keyboard, page } = arcade
  await keyboard.choose('[data-game=bisc]')
  await arcade.screen('setup')
  await keyboard.set('mode', 'Classic', 'left')
  expect((await seatedPlayers(arcade))[1]).toBe('Gentle')
  await keyboard.act('more')
  expect(await page.getAttribute('[data-choice=firstTo]', 'aria-valuetext')).toBe('First to 3')
  await keyboard.set('size', '20 × 20', 'left')
  await keyboard.set('firstTo', 'One round', 'left')
  await keyboard.press('back')
  await keyboard.pressKey('KeyW')
  const pad = await arcade.plugPad()
  await pad.pressButton(PAD.top)
  await expect.poll(() => seatedPlayers(arcade)).toEqual(Array(3).fill('Person'))
  await keyboard.act('play')
  const moveHoldTo = await holdAt(arcade, 3)

  const steer = async (movesOf: (player: State['players'][number], seat: number) => Move[]) => {
    const [first, second, third] = (await arcade.state<State>()).players.map(movesOf)
    await keyboard.press(...first!)
    for (const move of second!) await page.keyboard.press(WASD[move])
    await pad.press(...third!)
  }

  // Two quick presses each make a U-turn, which brings four cells home.
  await arcade.until<State>(({ steps }) => steps === 3)
  await steer(({ heading }) => ['down', heading === 'LEFT' ? 'right' : 'left'])
  await moveHoldTo(6)
  await arcade.until<State>(({ steps }) => steps === 6)
  expect((await arcade.standing()).scores).toEqual([13, 13, 13])
  expect(await pad.rumbles()).toBeGreaterThan(1)

  // The first heads for the far border, the others for the near one.
  await steer(({ y }, seat) => [y < 10 === (seat === 0) ? 'down' : 'up'])
  await moveHoldTo(Infinity)
  await arcade.fastForward(4)
  await arcade.screen('results')
  expect(await page.textContent('h1')).toBe('Player 1 wins!')
  expect(await page.textContent('.results-name h2')).toBe('Who is Player 1?')
  await page.fill('.text-entry input', 'An')
  await keyboard.press('confirm')
  expect(await page.textContent('h1')).toBe('An wins!')
  expect(await cards(arcade, 'cells')).toEqual(['13 cells', 'had 13', 'had 13'])
  expect(await cards(arcade, 'fate')).toEqual(['Still in at the end', 'Hit the border', 'Hit the border'])
  expect(await page.textContent('.results-board h2')).toBe('Classic · 20×20 · vs people')
  expect(await page.locator('.score-table [data-rank]').allTextContents()).toEqual([
    expect.stringContaining('An3.25%'),
  ])

  await keyboard.press('confirm')
  await arcade.screen('setup')
})

it('plays a match against bots, hurrying while the person is out, and Esc then goes to the shelf', async () => {
  const seats = ['human', 'builtin:hard', 'builtin:easy'].flatMap((seat) => ['-i', seat])
  const options = ['firstTo=3', 'speed=16', 'timeLimit=8'].flatMap((option) => ['--set', option])
  const arcade = await openArcade({ args: ['--seed', '1', ...seats, ...options, 'bisc', '30'] })
  const { page } = arcade
  await page.waitForFunction(() => (window.freeplayStage?.session?.speed ?? 1) > 1)
  await arcade.fastForward(30)
  await arcade.screen('results')
  expect(await page.getAttribute('[data-winner=true] .bisc-wins', 'aria-label')).toBe('Rounds won: 3')
  expect(await page.locator('.score-table').count()).toBe(0)

  await arcade.keyboard.press('back')
  await arcade.screen('shelf')
})

it('plays Turf in teams on a generated arena, and offers the next bot and another go', async () => {
  const seats = ['', 'hard', 'gentle', 'gentle'].map((bot) =>
    bot ? { kind: 'builtin' as const, name: '', bot } : { kind: 'person' as const, name: '' },
  )
  const options = { mode: 'turf', timeLimit: 30, firstTo: 1, speed: 16, size: 30, arena: 'generated' }
  const arcade = await openArcade({
    args: ['--player', 'An'],
    settings: { setups: { bisc: { options, seats } } },
  })
  const { keyboard, page } = arcade
  await openSetup(arcade, keyboard, 'bisc')
  await keyboard.set('mode', 'Classic 2v2')
  await keyboard.set('mode', 'Turf 2v2')
  await keyboard.set('timeLimit', '0:30', 'left')
  await keyboard.act('seed')
  await page.fill('.text-entry input', '2')
  await keyboard.press('confirm')
  await keyboard.act('play')

  // Nobody steers, so An crashes, and comes back.
  await arcade.fastForward(30)
  await arcade.until<State>(({ players }) => players[0]!.outs > 1)
  await arcade.screen('results')
  expect(await page.textContent('h1')).toBe('An and Bot 2 win!')
  expect(await page.textContent('.results-board h2')).toContain(
    'Turf 2v2 · Surprise · 30×30 · vs Gentle · with Hard',
  )
  expect(await page.getAttribute(':focus', 'data-action')).toBe('again')
  expect(await seriousViolations(arcade)).toEqual([])
  const buttons = (await page.locator('.results-actions').boundingBox())!
  expect(buttons.y + buttons.height).toBeLessThanOrEqual(
    (await page.locator('.page > footer').boundingBox())!.y,
  )

  await keyboard.act('next-up')
  await arcade.screen('play')
  expect(await cards(arcade, 'fate')).toEqual(['', 'Hard', 'Easy', 'Easy'])
  await keyboard.press('pause')
  await keyboard.act('leave')
  await openSetup(arcade, keyboard, 'bisc')
  expect(await seatedPlayers(arcade)).toEqual(['Person', 'Hard', 'Easy', 'Easy'])
})
