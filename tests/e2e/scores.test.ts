import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { localDate } from '#shared/data/daily.ts'
import type { Score } from '#shared/data/scores.ts'
import type { Arcade } from './support/arcade.ts'
import { playOut } from './support/autopilot.ts'
import { openArcade } from './support/index.ts'
import { sampleScore, withScores } from './support/scores.ts'
import { loseQuickly, openSetup, reachTick, startGame, tableRows } from './support/steps.ts'

const storedNames = ({ dataDir }: Arcade) =>
  JSON.parse(readFileSync(join(dataDir, 'scores.json'), 'utf8')).scores.map(({ name }: Score) => name)
const focused = ({ page }: Arcade) =>
  page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent)
const shownNames = async (arcade: Arcade) => (await tableRows(arcade)).map((row) => row[1])

it('gives a visitor’s score to no player unasked, and moves and deletes scores', async () => {
  const best = sampleScore('best', { daily: localDate(new Date()), score: 90_000 })
  const arcade = await openArcade({ prepareData: withScores([best]) })
  const { page, keyboard } = arcade
  const typeName = async (name: string) => {
    await page.fill('.text-entry input', name)
    await keyboard.press('confirm')
  }
  await startGame(arcade, keyboard, 'pacman', 'Daily challenge')
  await loseQuickly(arcade)
  expect(await page.inputValue('.text-entry input')).toBe('Player 1')
  await keyboard.press('back')
  expect(await page.textContent('.results-note p')).toBe('Player 1, that’s your best so far.')
  await expect.poll(() => storedNames(arcade)).toEqual(['An', 'Player 1'])

  await keyboard.act('not-me')
  await typeName('an')
  await expect.poll(() => page.textContent('.results-note p')).toBe('An, your best is 90,000.')
  await keyboard.act('not-me')
  await typeName('Bình')
  await keyboard.act('watch')
  await arcade.screen('replay')
  expect(await page.textContent('.play-aside')).toContain('Bình')
  await keyboard.press('back')
  expect(await focused(arcade)).toBe('Watch Replay')

  await keyboard.act('shelf')
  await keyboard.act('scores')
  await keyboard.act('watch')
  await arcade.screen('replay')
  await keyboard.press('back')
  expect(await focused(arcade)).toBe('Watch the run of Bình')

  // Under An's name it is a worse try, which the list of bests leaves out.
  await page.click('[data-rank="2"] [data-action=edit]')
  await keyboard.answer('It wasn’t Bình')
  await typeName('An')
  await expect.poll(() => shownNames(arcade)).toEqual(['An'])
  await keyboard.set('runs', 'Runs of An')
  await keyboard.choose('[data-rank="2"] [data-action=edit]')
  await keyboard.answer('Delete this score')
  expect(await page.textContent('[role=dialog]')).not.toContain('streak')
  await keyboard.answer('Delete this score')
  await expect.poll(() => storedNames(arcade)).toEqual(['An'])
  await keyboard.act('clear')
  expect(await page.textContent('[role=dialog]')).toContain('An’s daily streak will fall from 1 to 0.')
})

it('asks each visitor in a match who they are, and one press skips the question', async () => {
  const setups = { horsechess: { seats: [], options: { players: 2, match: 'dash' } } }
  const arcade = await openArcade({ settings: { setups } })
  const { page, keyboard } = arcade
  await openSetup(arcade, keyboard, 'horsechess')
  await arcade.plugPad()
  await keyboard.act('play')
  await arcade.fastForward(1000)
  await playOut(arcade, 'classic')
  await arcade.screen('results')
  await keyboard.press('confirm')
  expect(await page.textContent('.results-name h2')).toContain('Player 2')
  await page.fill('.text-entry input', 'Bình')
  await keyboard.press('confirm')
  await expect.poll(() => storedNames(arcade)).toEqual(['Player 1', 'Bình'])
})

it('says what is not saved, and counts a lost daily challenge for the name that is typed', async () => {
  const arcade = await openArcade({ settings: { lastGame: 'bisc' } })
  const { page, keyboard } = arcade
  // In the save's own place it would only make the store write beside it.
  const obstacle = join(arcade.dataDir, 'saves/bisc-daily.json.bak')
  await page.click('[data-action=today]')
  await reachTick(arcade, 1)
  await keyboard.press('pause')
  expect(await page.textContent('[data-action=leave]')).toBe('Save and leave')

  await expect.poll(() => readFileSync(obstacle, 'utf8')).toContain('bisc')
  rmSync(obstacle)
  mkdirSync(join(obstacle, 'in-the-way'), { recursive: true })
  await keyboard.act('resume')
  await reachTick(arcade, (await arcade.standing()).tick + 1)
  await keyboard.press('pause')
  await expect.poll(() => page.textContent('[data-action=leave]')).toBe('Leave')
  await keyboard.act('leave')
  await page.getByText('It cannot be saved just now').waitFor()
  await keyboard.press('back')
  await keyboard.act('resume')

  await loseQuickly(arcade)
  await page.fill('.text-entry input', 'An')
  await keyboard.press('confirm')
  expect(await page.textContent('.results-note p')).toBe('Entered as An, but not saved yet.')
  rmSync(obstacle, { recursive: true })
  await page.getByText('not saved yet').waitFor({ state: 'detached' })
  await expect.poll(() => storedNames(arcade)).toEqual(['An'])
  expect(await page.locator('.toast.bad').count()).toBe(0)
  await keyboard.act('shelf')
  expect(await page.locator('.today-pips [data-done]').count()).toBe(1)

  const replay = readFileSync(join(arcade.dataDir, 'replays/last-bisc.json'), 'utf8')
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], 'last-bisc.json'))
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }))
  }, replay)
  await arcade.screen('replay')
})
