import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'
import { loseQuickly, reachTick, startGame, tableRows, upload } from './support/steps.ts'

const recording = ({ page }: Arcade) => page.evaluate(() => window.freeplayStage!.session!.run.recording())

it('resumes after a crash, scores once, and keeps a whole replay', async () => {
  const arcade = await openArcade()
  await startGame(arcade, arcade.keyboard, 'pacman')
  await arcade.keyboard.hold('right')
  await arcade.fastForward(4)
  await reachTick(arcade, 300)
  await arcade.fastForward(1)
  const save = join(arcade.dataDir, 'saves', 'pacman-arcade.json')
  const savedTicks = () => (existsSync(save) ? JSON.parse(readFileSync(save, 'utf8')).recording.ticks : 0)
  await expect.poll(savedTicks).toBeGreaterThanOrEqual(300)
  const before = await recording(arcade)
  await arcade.restart({ signal: 'SIGKILL' })

  const { page, keyboard } = arcade
  await keyboard.press('confirm', 'confirm')
  await keyboard.answer('Cancel')
  await keyboard.press('back')
  await keyboard.act('continue')
  await arcade.playing()
  expect((await arcade.standing()).tick).toBeGreaterThanOrEqual(300)
  expect(await recording(arcade)).toMatchObject({ seed: before.seed, inputs: before.inputs })
  await loseQuickly(arcade)
  await keyboard.press('confirm')
  const [, , score] = (await tableRows(arcade))[0]!
  await keyboard.act('shelf')
  expect(await page.locator('[data-action="continue"]').count()).toBe(0)

  await keyboard.act('scores')
  await keyboard.act('watch')
  await arcade.screen('replay')
  expect(await page.textContent('[data-stat="outcome"] .stat-value')).toBe(score)
  await keyboard.press('confirm', 'right', 'right')
  const { tick } = await arcade.standing()
  await keyboard.press('left')
  expect((await arcade.standing()).tick).toBeLessThan(tick)
  await keyboard.act('inspect')
  const frame = async () => Number(await page.textContent('[data-field="frame"] dd'))
  const inspected = await frame()
  await keyboard.act('frame-on')
  expect([await frame(), (await arcade.standing()).tick]).toEqual([inspected + 1, inspected + 1])
  expect(await page.textContent('.inspector-seat code')).toMatch(/^(NONE|UP|DOWN|LEFT|RIGHT)$/)
  await keyboard.act('inspect')
  await keyboard.act('faster')
  await keyboard.press('confirm', 'confirm', 'confirm')
  expect(await page.textContent('output')).toBe('8×')

  const file = await arcade.host.download(() => page.click('[data-action="export"]'))
  await keyboard.press('back')
  const open = () => page.click('[data-action="open-replay"]')
  await upload(arcade, open, 'cut.replay', file.subarray(0, 60))
  expect(await page.textContent('.toast.bad')).toContain('That replay is damaged')
  await upload(arcade, open, 'friend.replay', file)
  expect(await page.textContent('[data-stat="outcome"] .stat-value')).toBe(score)
  await keyboard.press('back')
  expect(await tableRows(arcade)).toHaveLength(1)
})

it('rewinds in Practice, which ranks nowhere', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  await startGame(arcade, keyboard, 'pacman', 'Practice')
  await arcade.fastForward(10)
  await reachTick(arcade, 400)
  expect((await arcade.standing()).scores[0]).toBeGreaterThan(0)
  await keyboard.hold('rewind')
  await page.waitForFunction(() => window.freeplayStage!.session!.run.length === 0)
  expect((await arcade.standing()).scores).toEqual([0])
  await keyboard.release('rewind')
  await reachTick(arcade, 100)
  await keyboard.press('pause')
  await keyboard.act('leave')
  expect(await page.textContent('[data-action="continue"]')).toContain('Practice')
  expect(await page.textContent('[data-game="pacman"] .plinth')).toContain('No scores yet')
})

it('ranks the daily challenge apart, marks a slowed game, and backs up, clears and restores', async () => {
  const arcade = await openArcade({ settings: { gameSpeed: 70 } })
  const { page, keyboard } = arcade
  await startGame(arcade, keyboard, 'pacman', 'Daily challenge')
  const { seed } = await recording(arcade)
  await loseQuickly(arcade)
  await keyboard.type('=1+1')
  await keyboard.press('confirm')
  expect(await page.textContent('.results-board h2')).toMatch(/^Daily, /)
  await keyboard.act('again')
  await arcade.playing()
  expect((await recording(arcade)).seed).toBe(seed)
  await loseQuickly(arcade)
  // The visitor's speed has become the player's, and only the better try has a rank.
  expect((await tableRows(arcade)).map((row) => row.slice(0, 2))).toEqual([
    ['1', '=1+1speed 70%'],
    ['-', '=1+1speed 70%'],
  ])
  await keyboard.act('setup')
  expect(await page.textContent('[data-stat="streak"] .stat-value')).toBe('1 day')

  await keyboard.press('back')
  await page.click('[data-action="settings"]')
  const backup = await arcade.host.download(() => page.click('[data-action="back-up"]'))
  await keyboard.press('back')
  await page.click('[data-action="scores"]')
  expect(String(await arcade.host.download(() => page.click('[data-action="csv"]')))).toContain(`"'=1+1"`)
  await keyboard.act('clear')
  await keyboard.answer('Clear this leaderboard')
  await page.waitForSelector('.scores-empty')

  await keyboard.press('back')
  await page.click('[data-action="settings"]')
  for (const added of [2, 0]) {
    await upload(arcade, () => page.click('[data-action="restore"]'), 'backup.json', backup)
    await page.waitForSelector(`.toast:has-text("with ${added} new")`)
  }
  const edited = { scores: [{ score: 'many' }], settings: { musicVolume: 20 } }
  await upload(
    arcade,
    () => page.click('[data-action="restore"]'),
    'scores.json',
    Buffer.from(`\uFEFF${JSON.stringify(edited)}`, 'utf16le'),
  )
  await page.waitForSelector('.restore-section')
  expect(await page.locator('.restore-section li').allTextContents()).toEqual(['Music: 20%', '1 score'])
  await keyboard.answer('Close')
  await keyboard.press('back')
  await page.click('[data-action="scores"]')
  expect(await page.textContent('[data-stat="runs"] .stat-value')).toBe('2')
})

it('saves the run and returns to the shelf when the rules throw', async () => {
  const arcade = await openArcade()
  const { page, keyboard } = arcade
  await startGame(arcade, keyboard, 'pacman')
  await reachTick(arcade, 20)
  await page.evaluate(() => {
    const { mode } = window.freeplayStage!.session!.run
    const step = mode.step.bind(mode)
    mode.step = () => {
      mode.step = step
      throw new Error('A bug in the rules')
    }
  })
  await arcade.screen('shelf')
  expect(await page.textContent('.toast.bad')).toContain('stopped on an error')
  await expect
    .poll(() => readFileSync(join(arcade.dataDir, 'freeplay.log'), 'utf8'))
    .toContain('A bug in the rules')
  await keyboard.act('continue')
  await arcade.playing()
  expect((await arcade.standing()).tick).toBeGreaterThanOrEqual(20)
})

it('pauses when WebGL is lost, and draws the same picture when it is back', async () => {
  const arcade = await openArcade({ size: [800, 600], settings: { renderer: 'webgl', motion: 'reduced' } })
  const { page, keyboard } = arcade
  await startGame(arcade, keyboard, 'pacman')
  expect(await page.evaluate(() => window.freeplayStage!.renderer)).toBe('webgl')
  const loseAndRestore = () =>
    page.evaluate(async () => {
      const canvas = document.querySelector<HTMLCanvasElement>('.stage-slot canvas')!
      const loser = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!
      const after = (name: string, cause: () => void) =>
        new Promise((done) => {
          canvas.addEventListener(name, () => setTimeout(done))
          cause()
        })
      await after('webglcontextlost', () => loser.loseContext())
      await after('webglcontextrestored', () => loser.restoreContext())
    })
  const picture = async () => (await page.locator('.stage-slot canvas').screenshot()).toString('base64')

  await keyboard.press('pause')
  const before = await picture()
  await loseAndRestore()
  await expect.poll(async () => (await picture()) === before).toBe(true)

  await keyboard.press('confirm')
  await arcade.screen('play')
  await loseAndRestore()
  await arcade.screen('pause')
})

it('asks for the name after a single round from the command line, and then ends', async () => {
  const arcade = await openArcade({ args: ['-1', 'pacman'] })
  await loseQuickly(arcade)
  await arcade.keyboard.type('A')
  await arcade.keyboard.press('confirm', 'back')
  expect(await arcade.host.exited).toBe(0)
  expect(JSON.parse(readFileSync(join(arcade.dataDir, 'scores.json'), 'utf8')).scores).toMatchObject([
    { name: 'A' },
  ])
})

it('ends a command whose bots play round after round on Esc', async () => {
  const arcade = await openArcade({ args: ['-i', 'builtin', 'arkanoid'] })
  await reachTick(arcade, 1)
  await arcade.keyboard.press('back')
  expect(await arcade.host.exited).toBe(0)
})
