import { delimiter, dirname } from 'node:path'
import { expect, test } from 'vitest'
import { IS_WINDOWS, jsonLines, PYTHON, pythonBot, sandbox } from './sandbox.ts'

test("in MLGame's checkout, a student's command line works unchanged", async () => {
  const { run, list, logs, python } = sandbox({
    'games/arkanoid/game/level_data/2.dat': '20 40 -1\n0 0 0\n30 15 1',
    'games/arkanoid/shared.py': 'SERVE = "SERVE_TO_RIGHT"',
    'games/arkanoid/ml/near.py': 'MOVE = "MOVE_LEFT"',
    'mlgame/__init__.py': '',
    'games/arkanoid/ml/ml_play.py': pythonBot(
      'return SERVE if scene["frame"] == 0 else near.MOVE',
      'import mlgame\nfrom . import near\nfrom ..shared import SERVE\nprint(__name__)',
    ),
  })
  const { code, stdout } = await run('--headless -1 -f 60 -r -i ml_play.py arkanoid NORMAL 2')
  expect(code).toBe(0)
  expect(stdout).toMatch(/^games\.arkanoid\.ml\.ml_play\narkanoid, seed \d+: GAME_OVER.*, level 2\n$/)

  const [name] = list('games/arkanoid/log')
  expect(name).toMatch(/^ml_NORMAL_2_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.pickle$/)
  const [{ record_format_version, ml, ...rest }] = logs('games/arkanoid/log')
  expect([record_format_version, rest]).toEqual([2, {}])
  expect(ml.command).toEqual(['SERVE_TO_RIGHT', ...Array(ml.scene_info.length - 2).fill('MOVE_LEFT'), null])
  expect(ml.scene_info.at(-1).status).toBe('GAME_OVER')
  const first = 'import pickle, sys; print(pickle.load(open(sys.argv[1], "rb"))["ml"]["scene_info"][0])'
  expect(python(first, `games/arkanoid/log/${name}`).trim()).toBe(
    "{'frame': 0, 'status': 'GAME_ALIVE', 'ball': (93, 395), 'platform': (75, 400), " +
      "'bricks': [(20, 40)], 'hard_bricks': [(50, 55)], 'ball_served': False}",
  )
})

test('a bot in a folder with spaces and accents imports files beside it, prints, and spoils its scenes', async () => {
  const { run, read } = sandbox({
    'bài tập é/helper.py': 'WORD = "chào"',
    // The bridge's own imports are not the bot's neighbours.
    'bài tập é/inspect.py': 'raise Exception("shadowed")',
    'bài tập é/máy chơi.v2.py': pythonBot(
      [
        'print(helper.WORD, len(scene["bricks"]), \'"MOVE_LEFT"\', end="\\0")',
        'os.write(1, b"raw\\n")',
        'assert sys.stdin.read() == "" and scene["platform"] == (75, 400)',
        'if scene["frame"] == 3: time.sleep(0.2); open("final.txt", "w").write("seen")',
        'scene["bricks"].clear()',
        'scene.clear()',
      ].join('\n'),
      'import helper\nfrom .helper import WORD',
    ),
  })
  const { code, stdout, stderr } = await run([
    ...'--headless --json --max-frames 3 arkanoid -i'.split(' '),
    'bài tập é/máy chơi.v2.py',
  ])
  expect(stderr).toBe('chào 5 "MOVE_LEFT"\0raw\n'.repeat(4))
  expect(code).toBe(0)
  expect(jsonLines(stdout)).toMatchObject([{ frames: 3, status: 'GAME_ALIVE' }])
  expect(read('final.txt')).toBe('seen')
})

test('one bot plays all rounds, is reset after each, and is warned once of an unknown command', async () => {
  const { run, list, logs } = sandbox({
    'bot.py': `
class MLPlay:
    rounds = 0
    def update(self, scene_info):
        return "JUMP" if scene_info["status"] == "GAME_ALIVE" else "RESET"
    def reset(self):
        self.rounds += 1
        print("reset", self.rounds)`,
  })
  const { code, stdout, stderr } = await run(
    '--headless --rounds 3 -r --log-dir a/b -i bot.py arkanoid EASY 1',
  )
  expect(code).toBe(0)
  expect(stdout).toMatch(/^reset 1\nreset 2\nreset 3\n3 rounds\n/)
  expect(stderr.match(/unknown command "JUMP"/g)).toHaveLength(1)
  expect(list('a/b')).toHaveLength(3)
  expect(new Set(logs('a/b')[2].ml.command)).toEqual(new Set(['NONE', null]))
})

test('without Python, logs are still written and a script is told what it needs', async () => {
  const { run, logs, dir } = sandbox()
  const env = { PATH: dir, VIRTUAL_ENV: '', CONDA_PREFIX: '' }
  expect((await run('--headless -r -i builtin arkanoid', env)).code).toBe(0)
  expect(logs()[0].ml.scene_info.at(-1).status).toBe('GAME_PASS')
  expect(await run('--headless -i ml_play_template.py arkanoid', env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('needs Python 3.6 or newer, and none was found'),
  })
})

test.skipIf(IS_WINDOWS)('the active virtual environment comes before the PATH', async () => {
  const { run, python, path } = sandbox({ 'bot.py': pythonBot('pass', 'print(sys.prefix)') })
  python('import venv; venv.create("env", symlinks=True)')
  const env = { PATH: [dirname(PYTHON), process.env.PATH].join(delimiter), VIRTUAL_ENV: path('env') }
  expect((await run('--headless --max-frames 1 -i bot.py arkanoid', env)).stdout).toContain(path('env'))
})

const LOOP_BOTS = {
  'MLGame 6': `
from mlgame.communication import ml
from games.arkanoid.sides import SERVE
def ml_loop():
    ml.ml_ready()
    while True:
        scene = ml.recv_from_game()
        gap = scene["ball"][0] - scene["platform"][0] - 18
        if scene["status"] != "GAME_ALIVE":
            ml.ml_ready()
        elif scene["frame"] == 0 or abs(gap) > 5:
            command = SERVE if scene["frame"] == 0 else "MOVE_LEFT" if gap < 0 else "MOVE_RIGHT"
            ml.send_to_game({"frame": scene["frame"], "command": command})
            ml.send_to_game({"frame": scene["frame"], "command": "NONE"})`,
  'MLGame 5': `
import games.arkanoid.communication as comm
from games.arkanoid.communication import GameCommand, GameStatus, PlatformAction, SceneInfo
def ml_loop():
    comm.ml_ready()
    while True:
        scene = comm.get_scene_info()
        assert isinstance(scene, SceneInfo) and scene.command is None
        gap = scene.ball[0] - scene.platform[0] - 18
        if scene.status == GameStatus.GAME_OVER:
            return
        if scene.frame == 0:
            comm.send_instruction(0, PlatformAction.SERVE_TO_RIGHT)
        elif abs(gap) > 5:
            comm.send_instruction(scene.frame, PlatformAction.MOVE_LEFT if gap < 0 else PlatformAction.MOVE_RIGHT)`,
}

test.each(Object.entries(LOOP_BOTS))('an ml_loop for %s plays as it did there', async (_, bot) => {
  const { run, logs } = sandbox({
    'games/arkanoid/ml/ml_play.py': bot,
    'games/arkanoid/sides.py': 'SERVE = "SERVE_TO_RIGHT"',
    'games/arkanoid/__init__.py': 'import missing_pygame',
    'games/arkanoid/communication.py': 'import missing_pygame',
    'mlgame/__init__.py': 'import missing_pygame',
  })
  const { code, stderr } = await run('--headless --rounds 2 -r -i ml_play.py arkanoid NORMAL 1')
  expect(code, stderr).toBe(0)
  expect(stderr).toContain('All 2 rounds are identical')
  const last = logs('games/arkanoid/log')[1].ml.scene_info.at(-1)
  expect(last).toMatchObject({ frame: 99, status: 'GAME_OVER', ball: [6, 410], platform: [40, 400] })
  expect(last.bricks).toHaveLength(4)
})

test("a PAIA checkout's levels are used, with a word on its physics, and RESET is no unknown command", async () => {
  const { run } = sandbox({
    'asset/level_data/3.dat': '0 0 -1\n0 0 0',
    'ml/ml_play.py': pythonBot('print(scene["bricks"]); return "RESET"'),
  })
  const { stdout, stderr } = await run('--headless --json --max-frames 1 -i ml/ml_play.py arkanoid NORMAL 3')
  expect(jsonLines(stdout)).toMatchObject([{ level: 3 }])
  expect(stderr).toMatch(/PAIA's version 3 has other physics[^]*\[\(0, 0\)\]/)
  expect(stderr).not.toContain('unknown')
})

test("bots' randomness follows the seed and the seat, unless they seed it, and namesakes are told apart", async () => {
  const draw = (line: string) =>
    pythonBot('pass', `import random\nsys.stdout = open(1, 'w', buffering=1, closefd=False)\n${line}`)
  const { run } = sandbox({
    'a/alice/ml_play.py': draw(
      'import numpy.random\nprint("drew", numpy.random.given, random.random(), hash("a"))',
    ),
    'a/alice/numpy/__init__.py': '',
    'a/alice/numpy/random/__init__.py': 'def seed(value):\n    global given\n    given = value',
    'a/bob/ml_play.py': draw('print("drew", random.random())\nrandom.seed(1)\nprint("own", random.random())'),
    'c.mjs': 'console.log("drew", Math.random()); export class MLPlay { update() {} }',
  })
  async function draws(seed: number) {
    const { stdout } = await run(
      `--headless --rounds 1 --max-frames 1 --seed ${seed} -i a/alice/ml_play.py -i a/bob/ml_play.py -i c.mjs -i c.mjs bisc`,
    )
    expect(stdout).toMatch(/1P +alice\/ml_play\.py .*\n2P +bob\/ml_play\.py .*\n3P +c\.mjs \(3P\)/)
    expect(stdout).toContain('own 0.13436424411240122')
    return stdout.match(/-?[\d.]{7,}/g)!.sort()
  }
  const first = await draws(5)
  expect(await draws(5)).toEqual(first)
  expect(new Set([...first, ...(await draws(6))]).size).toBe(2 * first.length - 1)
})

test.each([
  ['--nd arkanoid --difficulty EASY --level 3', "{'difficulty': 'EASY', 'level': 3}"],
  ['--no-display --level_file 007.dat --level 3 arkanoid', "{'difficulty': 'NORMAL', 'level': '007'}"],
])("PAIA's flags work: %s", async (line, parameters) => {
  const { run } = sandbox({
    '007.dat': '0 0 -1\n0 0 0',
    'bot.py':
      'class MLPlay:\n    def __init__(self, game_params): print(game_params)\n    def update(self, scene): pass',
  })
  expect((await run(`-1 --max-frames 1 -i bot.py ${line}`)).stdout).toContain(parameters)
})

test.each([
  ['from games.arkanoid.communication import (\n    SceneInfo, GameInstruction)', true],
  ['import arkanoid.communication as comm', true],
  ['"""Sends a GameInstruction."""\nimport missing_library', false],
])('a bot for MLGame 4.0 is told what to change: %j', async (top, isOld) => {
  const { code, stderr } = await sandbox({ 'bot.py': `${top}\ndef ml_loop(): pass` }).run(
    '--headless -i bot.py arkanoid',
  )
  expect([code, /MLGame 4\.0.*SERVE_TO_LEFT/.test(stderr)]).toEqual([3, isOld])
})

test('a bot for MLGame that fails in Deluxe is told its mode', async () => {
  const { run } = sandbox({ 'bot.py': pythonBot('scene["ball"]; 1 / 0') })
  expect((await run('--headless -i bot.py --set mode=deluxe arkanoid')).stderr).toContain('mode=classic')
  expect((await run('--headless -i bot.py arkanoid')).stderr).not.toContain('mode=classic')
})
