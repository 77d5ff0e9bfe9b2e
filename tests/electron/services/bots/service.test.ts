import { utimesSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { createBotService } from '#electron/services/bots/index.ts'
import { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { findGame } from '#shared/games/index.ts'
import { expectGone, PYTHON, pythonBot, sandbox } from '#tests/electron/cli/sandbox.ts'

const game = findGame('arkanoid')!

function open(files: Record<string, string> = {}) {
  const box = sandbox({ 'data/bot-choices.json': JSON.stringify({ python: PYTHON }), ...files })
  const dialog = { picks: null as string | null }
  const heard = { text: '' }
  const start = () => {
    const service = createBotService({
      dataDir: box.path('data'),
      emit: ({ name, data }) => name === 'botOutput' && (heard.text += data.text),
      pickFile: () => Promise.resolve(dialog.picks),
    })
    onTestFinished(service.close)
    return service
  }
  const service = start()

  /** As the window does: the first listed bot plays, or else a person. */
  async function begin(seat?: Seat) {
    const [bot] = (await service.listBots(undefined)).bots
    const seats = [
      seat ?? (bot ? { kind: 'outside', name: bot.name, bot: bot.id } : { kind: 'person', name: '' }),
    ]
    const run = new Run(game, { options: game.schemas.options.parse({}), seed: 1, seats: seats as Seat[] })
    run.supplyNow()
    await service.beginTwin({ recording: run.recording(), writesLog: true })
  }
  return { ...box, service, start, dialog, heard, begin }
}

test('lists the bots of the folder and its subfolders, without their helpers', async () => {
  const { service } = open({
    'data/bots/b10.py': 'class MLPlay: pass',
    'data/bots/b9.mjs': 'export class MLPlay {}',
    'data/bots/helper.py': 'x = 1',
    'data/bots/notes.txt': 'MLPlay',
    'data/bots/team/ml_play.py': 'class MLPlay: pass',
  })
  const { bots, python, canPick } = await service.listBots(undefined)
  expect(bots.map(({ name }) => name)).toEqual(['b9.mjs', 'b10.py', 'team/ml_play.py'])
  expect({ python, canPick }).toEqual({ python: PYTHON, canPick: true })
})

test('a template never overwrites a bot', async () => {
  const { service, read } = open({ 'data/bots/my_bisc_bot.py': 'my work' })
  const saved = await service.saveBotTemplate({ game: 'bisc', language: 'python' })
  expect(saved.name).toBe('my_bisc_bot_2.py')
  expect(read('data/bots/my_bisc_bot.py')).toBe('my work')
  expect((await service.listBots(undefined)).bots).toEqual([saved])
})

test('remembers what was picked in a dialog, and refuses what is no bot or no Python', async () => {
  const { service, start, dialog, path } = open({ 'work/mine.py': '', 'data/bot-choices.json': 'damaged' })
  expect(await service.pickBot(undefined)).toBeNull()
  dialog.picks = process.execPath
  await expect(service.pickBot(undefined)).rejects.toMatchObject({ code: 'not-a-bot' })
  await expect(service.pickPython(undefined)).rejects.toMatchObject({ code: 'bad-python' })
  dialog.picks = path('work/mine.py')
  const bot = await service.pickBot(undefined)
  dialog.picks = PYTHON
  await service.pickPython(undefined)
  expect(await start().listBots(undefined)).toEqual({ bots: [bot], python: PYTHON, canPick: true })
})

test('the window cannot name a program by its path', async () => {
  const { begin, path } = open({ 'data/elsewhere.py': pythonBot('pass') })
  for (const bot of [path('data/elsewhere.py'), '../elsewhere.py'])
    await expect(begin({ kind: 'outside', name: 'x', bot })).rejects.toMatchObject({ code: 'bot-missing' })
})

test('the twin follows the window, asks once a frame, and restarts a bot that was edited', async () => {
  const bot = (command: string) => pythonBot(`print(scene["frame"], end=" ")\nreturn "${command}"`)
  const { service, begin, heard, write, path, logs } = open({ 'data/bots/bot.py': bot('MOVE_LEFT') })
  await begin()
  expect(await service.advanceTwin([])).toEqual(['MOVE_LEFT'])
  expect(await service.advanceTwin([])).toEqual(['MOVE_LEFT'])
  await service.advanceTwin([['MOVE_LEFT']])
  expect(await service.endTwin([['MOVE_LEFT']])).toMatch(/^ml_NORMAL_1_.*\.pickle$/)
  await expect.poll(() => heard.text).toBe('0 1 2 ')
  expect(logs('data/game-logs/arkanoid')[0].ml.scene_info[2].platform).toEqual([65, 400])

  write('data/bots/bot.py', bot('MOVE_RIGHT'))
  utimesSync(path('data/bots/bot.py'), 1000, 1000)
  await begin()
  expect(await service.advanceTwin([])).toEqual(['MOVE_RIGHT'])
})

test("a person's round is logged even if the window closes in the middle", async () => {
  const { service, begin, list, logs } = open()
  await begin()
  await service.advanceTwin([['MOVE_LEFT'], ['SERVE_TO_LEFT']])
  await service.close()
  expect(list('data/game-logs/arkanoid')).toEqual([expect.stringMatching(/^manual_NORMAL_1_/)])
  expect(logs('data/game-logs/arkanoid')[0].ml.command).toEqual(['MOVE_LEFT', 'SERVE_TO_LEFT', null])
})

test('closing waits for a bot that saves its work at the final scene', async () => {
  const bot = pythonBot('time.sleep(1.2); open("model", "w").write("saved")')
  const { service, begin, read } = open({ 'data/bots/bot.py': bot })
  await begin()
  await service.close()
  expect(read('data/bots/model')).toBe('saved')
})

test('closing does not wait for a stuck bot', async () => {
  const { service, begin, heard } = open({
    'data/bots/bot.py': pythonBot('print("pid", os.getpid(), "!"); time.sleep(600)'),
  })
  await begin()
  const asked = Promise.resolve(service.advanceTwin([])).catch((error: unknown) => error)
  await expect.poll(() => heard.text, { timeout: 30_000 }).toContain('!')
  await service.close()
  expect(await asked).toMatchObject({ message: 'bot.py was stopped.' })
  await expectGone(heard.text)
})
