import { expect, it } from 'vitest'
import type { Score } from '#shared/data/scores.ts'
import { jsonOf } from '#tests/electron/host-support/folders.ts'
import type { Arcade } from './support/arcade.ts'
import { playOut } from './support/autopilot.ts'
import { openArcade } from './support/index.ts'
import { sampleScore, withScores } from './support/scores.ts'
import {
  loseQuickly,
  openSetup,
  reachTick,
  seriousViolations,
  startGame,
  tableRows,
} from './support/steps.ts'

const FAMILY = ['Mum', 'Dad', 'Minh']
const members = ({ page }: Arcade) =>
  page.$$eval('[data-member]', (all) => all.map((each) => each.dataset.member))
const seated = ({ page }: Arcade) =>
  page.evaluate(() =>
    window.freeplayStage!.session!.run.setup.seats.flatMap(({ kind, name }) =>
      kind === 'person' ? name : [],
    ),
  )
const stored = ({ dataDir }: Arcade, file: 'scores' | 'players') =>
  jsonOf(dataDir, `${file}.json`)[file].map(({ name }: Score) => name)

it('gets a family in with eight presses, and knows them from game to game', async () => {
  const scores = FAMILY.toReversed().map((name, index) =>
    sampleScore(`old-${index}`, { name, score: index === 2 ? 90_000 : 0 }),
  )
  const setups = { horsechess: { options: { match: 'dash', players: 2 }, seats: [] } }
  const arcade = await openArcade({
    prepareData: withScores(scores),
    settings: { lastGame: 'horsechess', setups },
  })
  const { page } = arcade
  const pads = []
  for (const index of [0, 1, 2]) pads.push(await arcade.plugPad({ index, id: `Pad ${index}` }, 'pause'))
  expect(await seriousViolations(arcade)).toEqual([])
  for (const pad of pads) await pad.press('confirm')
  const [mum, dad, minh] = pads
  await mum.press('confirm')
  await mum.press('confirm')
  await arcade.playing()
  expect(await seated(arcade)).toEqual(FAMILY)

  // Nobody is asked for a name.
  await arcade.fastForward(1000)
  await playOut(arcade, 'classic')
  await arcade.screen('results')
  const winner = (await page.textContent('h1'))!.replace(' wins!', '')
  await dad.act('shelf')
  expect(
    await page.$$eval('[data-member]:has(.wins)', (all) => all.map((each) => each.dataset.member)),
  ).toEqual([winner])
  await openSetup(arcade, dad, 'bisc')
  await dad.press('confirm')
  await arcade.playing()
  expect(await seated(arcade)).toEqual(FAMILY)
  await dad.press('pause')
  await dad.act('leave')

  // Whoever presses Play takes a solo game, and the next player is not told of that one's save.
  await openSetup(arcade, mum, 'pacman')
  await mum.act('play')
  await reachTick(arcade, 5)
  await mum.press('pause')
  await mum.act('leave')
  await openSetup(arcade, mum, 'pacman')
  await minh.press('confirm')
  await arcade.playing()
  expect(await seated(arcade)).toEqual(['Minh'])
  await loseQuickly(arcade)
  expect(await page.textContent('.results-note p')).toMatch(/^Minh, /)
  await minh.act('not-me')
  await minh.choose('[data-player=Dad]')
  await expect.poll(() => stored(arcade, 'scores').at(-1)).toBe('Dad')
  await minh.act('shelf')
  expect(await page.getAttribute('[data-member][aria-pressed=true]', 'data-member')).toBe('Dad')

  // Somebody who is in can change to another pad.
  await minh.press('pause', 'left', 'left')
  expect(await page.textContent('[data-picker] bdi')).toBe('Dad')
  await minh.press('back')

  await minh.act('scores')
  expect((await tableRows(arcade)).map((row) => String(row[1])).sort()).toEqual(FAMILY.toSorted())
  await minh.set('runs', 'All runs')
  expect(await tableRows(arcade)).toHaveLength(4)
  await minh.press('back')
  await minh.act('players')
  await minh.choose(`[data-player=${winner}]`)
  expect(await page.locator('[data-rival] [data-leads]').count()).toBe(2)
  expect(await seriousViolations(arcade)).toEqual([])

  await arcade.restart()
  await arcade.keyboard.press('confirm')
  expect(await members(arcade)).toEqual(FAMILY)
  // A pad that shows late still finds its owner, who has opened a game with the keyboard meanwhile.
  await openSetup(arcade, arcade.keyboard, 'bisc')
  await arcade.plugPad({ index: 0, id: 'Pad 0' })
  expect(await arcade.page.textContent('[data-picker] bdi')).toBe('Mum')
})

it('asks a visitor once, loses nothing if they skip it, and mends a mistyped name', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  const typeName = async (name: string) => {
    await page.fill('.text-entry input', name)
    await keyboard.press('confirm')
  }
  await startGame(arcade, keyboard, 'pacman')
  await loseQuickly(arcade)
  await page.waitForSelector('.text-entry input')
  await keyboard.press('back')
  await keyboard.act('again')
  await loseQuickly(arcade)
  expect(await page.locator('.text-entry').count()).toBe(0)
  await keyboard.act('again')
  await reachTick(arcade, 5)
  await keyboard.press('pause')

  await page.reload()
  await keyboard.choose('[data-member]')
  await typeName('Mnih')
  await expect.poll(() => stored(arcade, 'scores')).toEqual(['Mnih', 'Mnih'])
  await expect.poll(() => page.textContent('[data-action=continue]')).toContain('Mnih')
  await keyboard.choose('[data-member]')
  await keyboard.answer('Mend the name')
  await typeName('Minh')
  await expect.poll(() => members(arcade)).toEqual(['Minh'])
  expect([stored(arcade, 'players'), stored(arcade, 'scores')]).toEqual([['Minh'], ['Minh', 'Minh']])

  // Somebody else finds no game to continue, and can merge into a player.
  await arcade.restart({ args: ['--player', 'Lan'] })
  expect(await members(arcade)).toEqual(['Lan'])
  expect(await arcade.page.locator('[data-action=continue]').count()).toBe(0)
  await arcade.keyboard.act('players')
  await arcade.keyboard.choose('[data-player=Minh]')
  await arcade.keyboard.act('remove')
  expect(await arcade.page.textContent('[role=dialog]')).toMatch(/Results: 2.*Saved games: 1/)
  await arcade.keyboard.press('back')
  await arcade.keyboard.act('rename')
  await arcade.page.fill('.text-entry input', 'lan')
  await arcade.keyboard.press('confirm')
  await arcade.keyboard.answer('Merge them')
  await expect
    .poll(() => [stored(arcade, 'players'), stored(arcade, 'scores')])
    .toEqual([['Lan'], ['Lan', 'Lan']])
})
