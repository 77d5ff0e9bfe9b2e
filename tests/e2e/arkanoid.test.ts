import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PAD } from '#renderer/input/controls.ts'
import type { State } from '#shared/games/arkanoid/state.ts'
import type { Arcade } from './support/arcade.ts'
import { playUntil } from './support/autopilot.ts'
import { openArcade } from './support/index.ts'
import type { Player } from './support/player.ts'

const settings = { setups: { arkanoid: { options: { mode: 'campaign' }, seats: [] } } }

const levelFile = (arcade: Arcade, id: string) =>
  readFileSync(join(arcade.dataDir, 'levels', `${id}.dat`), 'utf8')
const heading = (arcade: Arcade) => arcade.page.locator('.page > header > p').textContent()
const ownCard = (id: string) => `[data-levels=own] [data-level="${id}"]`
const actionsTaken = ({ page }: Arcade) =>
  page.evaluate(() => window.freeplayStage!.session!.run.recording().actions)

async function openPage({ page }: Arcade, name: string) {
  await page.locator('[data-game=arkanoid]').press('Enter')
  await page.click('[data-action=more]')
  await page.click(`.setup-options [data-page=${name}]`)
}

async function leaveBoard({ page }: Arcade, player: Player) {
  await player.press(...Array<'right'>(8).fill('right'))
  await page.waitForSelector('.arkanoid-tools :focus')
}

test('a level is drawn, outlasts a test-play and a restart, is saved, found again and played', async () => {
  const arcade = await openArcade({ settings })
  await openPage(arcade, 'editor')
  await arcade.page.keyboard.press('m')
  await arcade.keyboard.hold('confirm')
  await arcade.keyboard.press('left')
  await arcade.keyboard.release('confirm')
  await arcade.page.keyboard.press('2')
  await arcade.keyboard.press('down', 'confirm', 'down', 'confirm')
  for (const key of ['z', 'Control+z', 'y']) await arcade.page.keyboard.press(key)
  await expect.poll(() => heading(arcade)).toBe('Untitled · 6 bricks · not saved yet')

  await arcade.page.keyboard.press('t')
  await arcade.until<State>((state) => state.levelSize === 6)
  await arcade.fastForward(40)
  await arcade.page.waitForSelector('.arkanoid-board')
  await arcade.restart()
  await openPage(arcade, 'editor')
  await expect.poll(() => heading(arcade)).toBe('Untitled · 6 bricks · not saved yet')

  await leaveBoard(arcade, arcade.keyboard)
  await arcade.keyboard.choose('[data-command=save]')
  await arcade.page.fill('.text-entry input', 'Màn một')
  await arcade.keyboard.press('confirm')
  await expect.poll(() => heading(arcade)).toBe('Màn một · 6 bricks')
  expect(levelFile(arcade, 'Màn một')).toBe(
    '0 0 -1\n75 80 0\n100 80 0\n50 80 0\n125 80 0\n50 90 1\n125 90 1\n',
  )

  await arcade.restart()
  await openPage(arcade, 'levels')
  await arcade.keyboard.choose(ownCard('Màn một'))
  await arcade.keyboard.act('play')
  await arcade.until<State>((state) => state.course?.isSingle && state.levelSize === 6)
})

test('files are listed and imported, and none is replaced unasked', async () => {
  const arcade = await openArcade({
    settings,
    prepareData(dataDir) {
      mkdirSync(join(dataDir, 'levels'))
      writeFileSync(join(dataDir, 'levels', 'good.dat'), '0 0 -1\n0 50 0\n')
      writeFileSync(join(dataDir, 'levels', 'bad.dat'), '0 0 -1\n0 fifty 0\n')
    },
  })
  const { page } = arcade
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File(['My level\r\n5;5;-1\r\n0;0;1'], 'dropped.dat'))
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }))
  })
  await page.getByText('Imported the level “dropped”.').waitFor()
  expect(levelFile(arcade, 'dropped')).toBe('0 0 -1\n5 5 1\n')

  await arcade.screen('levels')
  expect(await page.textContent(ownCard('bad'))).toContain('Line 2: “fifty” is not a whole number.')
  await arcade.host.upload(() => page.getByRole('button', { name: 'Import' }).click(), {
    'good.dat': '0 0 0\n9 9 0',
  })
  await arcade.keyboard.answer('Use another name')
  await page.fill('.text-entry input', 'other')
  await arcade.keyboard.press('confirm')
  await page.waitForSelector(ownCard('other'))
  expect(levelFile(arcade, 'good')).toBe('0 0 -1\n0 50 0\n')

  // The mouse draws a row across the file's brick, and the pad takes one of them away.
  await page.getByRole('button', { name: 'Level editor' }).click()
  await page.click('[data-command=open]')
  await page.click(ownCard('good'))
  const board = (await page.locator('.arkanoid-board').boundingBox())!
  const y = board.y + (55 * board.width) / 200
  await page.mouse.move(board.x + board.width - 5, y)
  await page.mouse.down()
  await page.mouse.move(board.x + 5, y)
  await page.mouse.up()
  const pad = await arcade.plugPad()
  await pad.press('right')
  await pad.pressButton(PAD.left)
  await expect.poll(() => heading(arcade)).toBe('good · 7 bricks · not saved yet')

  await leaveBoard(arcade, pad)
  await pad.choose('[data-command=new]')
  await pad.answer('Save it first')
  await pad.answer('Replace it')
  await expect.poll(() => heading(arcade)).toBe('Untitled · 0 bricks')
  expect(levelFile(arcade, 'good').trim().split('\n')).toHaveLength(1 + 7)
  expect(readdirSync(join(arcade.dataDir, 'levels'))).toHaveLength(4)
})

test('levels are imported among bad files, renamed and deleted, and a chosen one follows its file', async () => {
  const arcade = await openArcade({ settings })
  const { page, keyboard } = arcade
  const levels = join(arcade.dataDir, 'levels')
  const chosen = () => page.textContent('[data-page=levels] .row-value')
  const comeBack = () => page.evaluate(() => window.dispatchEvent(new Event('focus')))

  await openPage(arcade, 'levels')
  const good = Object.fromEntries(['a', 'b', 'c', 'd'].map((id) => [`${id}.dat`, '0 0 -1\n0 50 0\n']))
  await arcade.host.upload(() => page.getByRole('button', { name: 'Import' }).click(), {
    'bad.dat': 'O O\n0 50 0\n25 50 0',
    ...good,
  })
  const report = await page.getByRole('dialog', { name: '1 file was not imported' }).textContent()
  expect(report).toContain('bad.datLine 1: “O O” looks like a mistyped offset.')
  expect(report).toContain('Imported 4 levels.')
  await keyboard.press('back')

  await page.click(ownCard('a'))
  await page.click('[data-page=levels]')
  await keyboard.choose('[data-rename=a]')
  await page.fill('.text-entry input', 'B')
  await page.getByText('“b” exists already').waitFor()
  await page.fill('.text-entry input', 'Tháp')
  await keyboard.press('confirm')
  await page.waitForSelector(`${ownCard('Tháp')}[aria-current=true]`)
  await page.dblclick('[data-delete=b]')
  await keyboard.answer('Cancel')
  await keyboard.choose('[data-delete=c]')
  await keyboard.answer('Delete')
  await expect.poll(() => readdirSync(levels).sort()).toEqual(['Tháp.dat', 'b.dat', 'd.dat'])

  await page.click('footer button')
  expect(await chosen()).toBe('Tháp')
  writeFileSync(join(levels, 'Tháp.dat'), '0 0 -1\n0 fifty 0\n')
  await comeBack()
  await page.getByText('“Tháp” cannot be played, so level 1 is chosen. Line 2').waitFor()
  expect(await chosen()).toBe('1. Warm-up')
  await page.click('[data-page=levels]')
  await page.click(ownCard('d'))
  await arcade.screen('setup')
  rmSync(join(levels, 'd.dat'))
  await comeBack()
  await page.getByText('“d” is no longer there').waitFor()
  await keyboard.act('play')
  await arcade.playing()
  expect(await page.evaluate(() => window.freeplayStage!.session!.run.setup.options)).toMatchObject({
    level: '1',
    bricks: null,
  })
})

test('the editor erases bricks outside its grid, and a double press answers nothing', async () => {
  const FAR = '0 0 -1\n0 50 0\n900 50 0\n50 -80 1\n50 380 0\n'
  const arcade = await openArcade({
    settings,
    prepareData(dataDir) {
      mkdirSync(join(dataDir, 'levels'))
      writeFileSync(join(dataDir, 'levels', 'far.dat'), FAR)
    },
  })
  const { page, keyboard } = arcade
  const dialogs = page.locator('[role=dialog] > h2')
  await openPage(arcade, 'editor')
  await page.click('[data-command=open]')
  await page.dblclick(ownCard('far'))
  await page.getByText('3 bricks lie outside the grid').waitFor()
  expect(await heading(arcade)).toBe('far · 4 bricks')
  await page.click('[data-command=erase-outside]')
  await expect.poll(() => heading(arcade)).toBe('far · 1 brick · not saved yet')

  for (const saveTwice of [
    () => page.dblclick('[data-command=save]', { delay: 60 }),
    () => page.keyboard.type('vv'),
  ]) {
    await saveTwice()
    await expect.poll(() => dialogs.allTextContents()).toEqual(['“far” exists already'])
    await keyboard.answer('Cancel')
    await expect.poll(() => dialogs.count()).toBe(0)
  }

  await page.click('[data-command=open]')
  await page.dblclick('[data-level="3"]', { delay: 60 })
  await expect.poll(() => dialogs.allTextContents()).toEqual(['This level is not saved'])
  await keyboard.answer('Cancel')
  await keyboard.pressKey('KeyZ')
  await expect.poll(() => heading(arcade)).toBe('far · 4 bricks')
  expect(levelFile(arcade, 'far')).toBe(FAR)
})

test('the campaign is played by keys and pad, offers a free serve, and ranks', async () => {
  const arcade = await openArcade({ settings })
  const { page, keyboard } = arcade
  const pad = await arcade.plugPad()
  await page.locator('[data-game=arkanoid]').press('Enter')
  await keyboard.act('play')
  await arcade.fastForward(0.3)
  await page.getByRole('timer').waitFor()
  await keyboard.hold('left')
  await arcade.until<State>((state) => state.course?.lastLevel === 24 && state.platform.x < 75)
  await keyboard.release('left')
  await page.keyboard.press('d')
  await arcade.until<State>((state) => state.phase === 'flying')

  await playUntil<State>(arcade, ['catcher'], (state) => state.idleReturns === 4)
  const { balls } = await arcade.state<State>()
  await page.getByText('Going in circles?').waitFor()
  await pad.press('confirm')
  await arcade.until<State>((state) => state.phase === 'serving')
  expect(await arcade.state<State>()).toMatchObject({ balls })
  await pad.pressButton(PAD.leftShoulder)
  await expect
    .poll(() => actionsTaken(arcade))
    .toEqual(expect.arrayContaining(['MOVE_LEFT', 'SERVE_TO_RIGHT', 'FREE_SERVE', 'SERVE_TO_LEFT']))

  await arcade.fastForward(40)
  await arcade.screen('results')
  await page.fill('.text-entry input', 'An')
  await keyboard.press('confirm')
  await page.getByText('Best combo').waitFor()
  await expect
    .poll(() => readFileSync(join(arcade.dataDir, 'scores.json'), 'utf8'))
    .toContain('campaign-normal')
})
