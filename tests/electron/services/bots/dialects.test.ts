import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { PYTHON_TEMPLATE } from '#electron/services/app-files.ts'
import { GAMES } from '#shared/games/index.ts'
import { jsonLines, PYTHON, pythonBot } from '#tests/electron/cli/sandbox.ts'
import { TRACES } from '#tests/shared/games/arkanoid/traces.ts'
import { seatAtTable } from './table.ts'

test("a Python bot that replays MLGame's reference games sees every scene exactly", async () => {
  const { play, printed, stop } = seatAtTable('bot.py', {
    'traces.json': JSON.stringify(TRACES),
    'bot.py': `
import json

class MLPlay:
    def __init__(self):
        self.traces = json.load(open("traces.json"))
        self.seen = 0

    def update(self, scene):
        trace, frame = self.traces[0], self.seen
        self.seen += 1
        lists = scene["bricks"], scene["hard_bricks"]
        assert scene["frame"] == frame
        assert [*scene["ball"], scene["platform"][0], *map(len, lists)] == trace["frames"][frame]
        assert all(type(each) is tuple for each in [scene["ball"], scene["platform"], *lists[0], *lists[1]])
        if frame < len(trace["actions"]):
            assert scene["status"] == "GAME_ALIVE"
            return trace["actions"][frame]
        assert json.loads(json.dumps(scene)) == dict(trace["last"], ball_served=True)
        return "RESET"

    def reset(self):
        print(self.seen)
        self.traces.pop(0)
        self.seen = 0`,
  })
  for (const { options } of TRACES) await play('arkanoid', { options })
  await stop()
  expect(jsonLines(printed.stdout)).toEqual(TRACES.map(({ frames }) => frames.length))
})

describe.each(GAMES)('in $id', ({ id }) => {
  test('the Python template plays, and sees what the log holds however it spoils its scenes', async () => {
    const { play, printed, python, stop, list } = seatAtTable('bot.py', {
      'template.py': readFileSync(PYTHON_TEMPLATE, 'utf8'),
      'bot.py': `
import copy, pickle, template

def spoil(value):
    if isinstance(value, (list, dict)):
        for item in list(value.values() if isinstance(value, dict) else value):
            spoil(item)
        value.clear()

class MLPlay(template.MLPlay):
    seen = []
    def update(self, scene_info, commands):
        command = super().update(scene_info, commands)
        self.seen.append((repr(scene_info), command if commands else None))
        if not commands:
            pickle.dump(self.seen, open("seen", "wb"))
        spoil(scene_info)
        spoil(commands)
        return command`,
    })
    await play(id, { maxFrames: 500, writesLog: true })
    await stop()
    expect(printed.stderr).toBe('')
    const compare = `
import pickle, sys
log = pickle.load(open(sys.argv[1], "rb"))
log = log.get("ml") or log["ml_1P"]
assert pickle.load(open("seen", "rb")) == list(zip(map(repr, log["scene_info"]), log["command"]))
print(len(log["command"]))`
    expect(Number(python(compare, `log/${list('log')[0]}`))).toBeGreaterThan(5)
  })

  test('the JavaScript template plays', async () => {
    const template = new URL('../../../../electron/services/bots/template.mjs', import.meta.url)
    const { play, printed } = seatAtTable('bot.mjs', { 'bot.mjs': readFileSync(template, 'utf8') })
    const run = await play(id, { maxFrames: 500 })
    expect(run.recording().inputs[0]!.length).toBeGreaterThan(0)
    expect(printed).toEqual({ stdout: expect.stringContaining('The scene has: frame, status'), stderr: '' })
  })
})

test.each([
  [
    'self, ai_name, *args, **kwargs',
    'ai_name, kwargs',
    'self, scene, keyboard=None, *args, **kwargs',
    'keyboard',
    "1P {'game_params': {'difficulty': 'NORMAL', 'level': 1}}\n[]",
  ],
  ['self, side', 'side', 'self, scene, keys', 'keys', '1P\n[]'],
  ['self, *args, **kwargs', 'kwargs["ai_name"]', 'self, scene, *args, **kwargs', 'args', '1P\n([],)'],
  ['self, depth=3', 'depth', 'self, scene, speed=5', 'speed', '3\n5'],
])('a Python class with __init__(%s) gets what it expects', async (init, given, update, passed, expected) => {
  const bot = `class MLPlay:\n def __init__(${init}): print(${given})\n def update(${update}): print(${passed})`
  const { play, printed } = seatAtTable('bot.py', { 'bot.py': bot })
  await play('arkanoid', { maxFrames: 1 })
  expect(printed.stdout).toBe(`${expected}\n${expected.split('\n')[1]}\n`)
})

test('a scene of the largest level, too long for one read, arrives whole', async () => {
  const { play, printed } = seatAtTable('bot.py', { 'bot.py': pythonBot('print(len(scene["hard_bricks"]))') })
  const bricks = Array(5000).fill([300, 300, 1])
  await play('arkanoid', { options: { bricks }, maxFrames: 1 })
  expect(printed.stdout).toBe('5000\n5000\n')
})

test('a CommonJS bot may answer with a promise', async () => {
  const bot = `module.exports = { MLPlay: class { async update() { return 'MOVE_LEFT' } } }`
  const run = await seatAtTable('bot.js', { 'bot.js': bot }).play('arkanoid', { maxFrames: 3 })
  expect(run.scene(0)).toMatchObject({ platform: [60, 400] })
})

test("a program's answers take several forms, and its other lines are prints", async () => {
  const { play, printed } = seatAtTable(`"${PYTHON}" bot.py`, {
    'bot.py': `
import os, sys
for answer, line in zip(['"MOVE_LEFT"', '{"command": "MOVE_LEFT"}\\r', 'MOVE_LEFT', 'null', 'RESET'], sys.stdin):
    print(os.environ["FREEPLAY_GAME"], os.environ["FREEPLAY_SEAT"])
    print(answer)`,
  })
  expect((await play('arkanoid', { maxFrames: 4 })).scene(0)).toMatchObject({ platform: [60, 400] })
  expect(printed).toEqual({ stdout: 'arkanoid 0\n'.repeat(5), stderr: '' })
})

test.each([
  ['bot.py', 'def broken(:', /failed at start-up:\n[^]*bot\.py", line 1[^]*SyntaxError/],
  ['bot.py', 'import no_such_module', /line 1[^]*ModuleNotFoundError/],
  ['bot.py', 'class Play: pass', /has no class MLPlay/],
  ['bot.py', 'class MLPlay:\n def update(self, scene): pass\n def reset(self): raise KeyError', /KeyError/],
  [
    'bot.mjs',
    'export class MLPlay { update() { null.x } }',
    /frame 0:\nTypeError.*\n +at .*bot\.mjs:1:\d+\)$/,
  ],
  ['bot.mjs', 'export class MLPlay {\n update( }', /start-up:\n[^]*bot\.mjs:2[^]*SyntaxError/],
  ['bot.mjs', 'export const x = 1', /exports no class MLPlay/],
  ['no-such-program-here', undefined, /exited with code \d+/],
  [`"${PYTHON}" -c "while True: print('null')"`, undefined, /answered without being asked/],
])('%s with %j fails with its cause', async (bot, text, cause) => {
  const { play } = seatAtTable(bot, text ? { [bot]: text } : {})
  await expect(play('arkanoid')).rejects.toMatchObject({
    code: 'bot-failed',
    message: expect.stringMatching(cause),
  })
})
