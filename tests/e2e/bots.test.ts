import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { expectGone, jsonLines, needPython, pythonBot, sandbox } from '#tests/electron/cli/sandbox.ts'
import type { Arcade } from './support/arcade.ts'
import { openArcade } from './support/index.ts'
import { reachTick, startGame } from './support/steps.ts'

/** The browser complains when the command behind its page ends, and here it is meant to. */
async function exitCodeOf({ host, page, problems }: Arcade) {
  const code = await host.exited
  await page.close()
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes('net::ERR_')))
  return code
}

test('a student saves a template, watches and records it, breaks it and mends it, with no terminal', async () => {
  needPython()
  const arcade = await openArcade({ settings: { lastModes: { bisc: 'classic' } } })
  const { keyboard, page, dataDir } = arcade
  await keyboard.choose('[data-game=bisc]')
  await keyboard.choose('[data-seat="0"] [data-action=player]')
  await keyboard.answer('Your own bot')
  await keyboard.act('new-python')
  await keyboard.set('writesLogs', 'On')
  await keyboard.choose('[data-bot="my_bisc_bot.py"]')

  const file = join(dataDir, 'bots', 'my_bisc_bot.py')
  const template = readFileSync(file, 'utf8')
  writeFileSync(file, pythonBot('print("<b>chào</b>")\nraise ValueError("my mistake")'))
  await keyboard.act('play')
  const dialog = page.getByRole('dialog', { name: 'The bot failed' })
  await dialog.getByText('Its code raised an error.').waitFor()
  await dialog.getByText('ValueError: my mistake').waitFor()
  await dialog.getByText('<b>chào</b>').waitFor()

  writeFileSync(file, template)
  await keyboard.act('retry')
  await page.getByRole('region', { name: 'Bot output' }).getByText('The commands are: NONE, UP').waitFor()
  await arcade.fastForward(20)
  await arcade.screen('results')
  await expect.poll(() => readdirSync(join(dataDir, 'game-logs', 'bisc'))).toHaveLength(2)
})

test("the manual's first bot lands in Classic, and in Deluxe a bot's output and Pause are in the window", async () => {
  needPython()
  const arcade = await openArcade({
    prepareData(dataDir) {
      mkdirSync(join(dataDir, 'bots'))
      writeFileSync(join(dataDir, 'bots', 'first.py'), readFileSync('docs/examples/follow_ball.py'))
      writeFileSync(join(dataDir, 'bots', 'chatty.py'), pythonBot('print("balls:", scene["balls"])'))
    },
  })
  const { keyboard, page } = arcade
  async function playWith(bot: string) {
    await keyboard.choose('[data-game=arkanoid]')
    await keyboard.act('player')
    await keyboard.answer('Your own bot')
    await keyboard.choose(`[data-bot="${bot}"]`)
    await keyboard.act('play')
  }
  await playWith('chatty.py')
  const output = page.getByRole('region', { name: 'Bot output' })
  await output.getByText('balls:').waitFor()
  for (const part of [output, page.getByRole('button', { name: 'Pause' })]) {
    const { y, height } = (await part.boundingBox())!
    expect(y + height).toBeLessThanOrEqual(page.viewportSize()!.height)
  }
  await keyboard.press('pause')
  await keyboard.act('leave')

  await playWith('first.py')
  await reachTick(arcade, 5)
  expect(await page.evaluate(() => window.freeplayStage!.session!.run.setup.options)).toMatchObject({
    mode: 'classic',
  })
})

test('a bot that hangs at import is shown as awaited, restarts with its mended helper, and ends on leaving', async () => {
  const helper = (dataDir: string) => join(dataDir, 'bots', 'helper.py')
  const hang = 'import os, time\nprint("pid", os.getpid())\ntime.sleep(1000)\n'
  const arcade = await openArcade({
    prepareData(dataDir) {
      mkdirSync(join(dataDir, 'bots'))
      writeFileSync(helper(dataDir), 'WORD = "first"\n')
      writeFileSync(
        join(dataDir, 'bots', 'bot.py'),
        `import helper\nprint(helper.WORD)\n${pythonBot('pass')}`,
      )
    },
  })
  const { keyboard, page, dataDir } = arcade
  await keyboard.choose('[data-game=bisc]')
  await keyboard.choose('[data-seat="0"] [data-action=player]')
  await keyboard.answer('Your own bot')
  await keyboard.choose('[data-bot="bot.py"]')
  await keyboard.act('play')
  const output = page.getByRole('region', { name: 'Bot output' })
  await output.getByText('first').waitFor()

  writeFileSync(helper(dataDir), hang)
  await keyboard.press('pause')
  await keyboard.act('restart')
  await page.getByText('Waiting for bot.py…').waitFor()
  await output.getByText('pid').waitFor()
  const printed = await output.innerText()
  await keyboard.press('pause')
  await keyboard.act('leave')
  await expectGone(printed)
  await startGame(arcade, keyboard, 'pacman')
})

test("a command's window plays its rounds just as headless play does, and the command ends with them", async () => {
  needPython()
  const { dir, run, logs } = sandbox()
  const line = '--json -r --seed 4 --rounds 2 --max-frames 40 -f 600 -i ml_play_template.py arkanoid'
  const arcade = await openArcade({ cwd: dir, args: line.split(' ') })
  expect(await exitCodeOf(arcade)).toBe(0)
  const headless = await run(`${line} --headless --log-dir headless`)
  const lines = arcade.host.output().match(/^\{.*$/gm)!
  expect(lines.map((each) => JSON.parse(each))).toEqual(jsonLines(headless.stdout))
  expect(logs()).toEqual(logs('headless'))
})

test("a person's round is logged when they leave it", async () => {
  const { dir, list, logs } = sandbox()
  const arcade = await openArcade({ cwd: dir, args: '-m -r arkanoid EASY 1'.split(' ') })
  await arcade.playing()
  await arcade.keyboard.hold('left')
  await arcade.until<{ platform: { x: number } }>((state) => state.platform.x === 0)
  await arcade.keyboard.release('left')
  await arcade.keyboard.press('pause')
  await arcade.keyboard.act('leave')
  await arcade.keyboard.answer('Leave')
  expect(await exitCodeOf(arcade)).toBe(0)
  expect(list('log')[0]).toMatch(/^manual_EASY_1_/)
  expect(logs()[0].ml.command).toContain('MOVE_LEFT')
})

test('a bot that fails in a window ends the command with its traceback', async () => {
  const { dir } = sandbox({ 'bot.py': pythonBot('assert scene["frame"] < 3', 'print("pid", os.getpid())') })
  const arcade = await openArcade({ cwd: dir, args: '-i bot.py arkanoid'.split(' ') })
  await arcade.page.getByRole('dialog', { name: 'The bot failed' }).waitFor()
  expect(await exitCodeOf(arcade)).toBe(3)
  expect(arcade.host.output()).toMatch(/bot\.py failed at frame 3:\n[^]*AssertionError/)
  await expectGone(arcade.host.output())
})
