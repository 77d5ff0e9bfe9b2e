import { chmodSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { linkTo } from '#electron/cli/contest/html.ts'
import { labelsOf } from '#electron/cli/contest/names.ts'
import { findSubmissions } from '#electron/cli/contest/submissions.ts'
import { save } from '#electron/cli/files.ts'
import { findGame } from '#shared/games/index.ts'
import { IS_WINDOWS, jsonLines, sandbox } from './sandbox.ts'

vi.mock(import('#electron/cli/terminal.ts'), async (original) => ({ ...(await original()), warn: vi.fn() }))

const bot = (body: string, top = '') =>
  `import * as fs from 'node:fs'\n${top}\nexport class MLPlay { update(scene, commands) { ${body} } }`
const IDLE = bot('')
const SERVES = bot('return "SERVE_TO_LEFT"')

test('of several scripts the best stands, and every output names it and the others', async () => {
  const { run, read } = sandbox({
    'class/an/ml_play_manual.mjs': IDLE,
    'class/an/ml_play_template.mjs': SERVES,
    'class/binh/ml_play_template.mjs': SERVES,
    'class/binh/test.mjs': bot('throw new Error("no model")'),
    'class/chi/ml_play_template.mjs': IDLE,
    'class/chi/week3/ml_play_template.mjs': SERVES,
    'class/dung/better.mjs': SERVES,
    'class/dung/ml_play.mjs': IDLE,
  })
  const { stdout, stderr } = await run(
    'grade --bots class --max-frames 99 --json --csv a.csv --html a.html arkanoid',
  )
  expect(
    jsonLines(stdout).map((line) => [line.bot, line.script, line.passed_over, line.scores[0] > 0]),
  ).toEqual([
    ['an', 'ml_play_template.mjs', ['ml_play_manual.mjs'], true],
    ['binh', 'ml_play_template.mjs', ['test.mjs'], true],
    ['chi', 'week3/ml_play_template.mjs', ['ml_play_template.mjs'], true],
    ['dung', 'ml_play.mjs', ['better.mjs'], false],
  ])
  for (const output of [stderr, read('a.csv'), read('a.html')])
    for (const script of ['week3/ml_play_template.mjs', 'ml_play_manual.mjs', 'test.mjs', 'better.mjs'])
      expect(output).toContain(script)
  for (const output of [stderr, read('a.html')])
    expect(output).toContain('in 1 of them it failed at frame 0: Error: no model')
})

test('work is found wherever a student keeps it, and a folder with none has its archive named', async () => {
  const { run } = sandbox({
    'class/an/hw/hw/MLGame/MLGame/games/arkanoid/ml/ml_play.mjs': IDLE,
    'class/binh/mlgame/games/arkanoid/ml/hw.mjs': IDLE,
    'class/binh/mlgame/mlgame/loops.mjs': IDLE,
    'class/chi/pyvenv.cfg': '',
    'class/chi/Lib/large.txt': '',
    'class/chi/ml_play.mjs': bot('if (fs.existsSync("Lib")) throw new Error()'),
    'class/dung/venv/pyvenv.cfg': '',
    'class/dung/venv/ml_play.mjs': IDLE,
    'class/em/hw.zip': '',
    'class/venv/pyvenv.cfg': '',
  })
  const { stdout, stderr } = await run('grade --bots class --max-frames 1 --json arkanoid')
  expect(jsonLines(stdout).map((line) => [line.script, line.passed_over, line.frames])).toEqual([
    ['hw/hw/MLGame/MLGame/games/arkanoid/ml/ml_play.mjs', [], 1],
    ['mlgame/games/arkanoid/ml/hw.mjs', [], 1],
    ['ml_play.mjs', [], 1],
    ['venv/ml_play.mjs', [], 1],
    [null, ['hw.zip'], 0],
  ])
  expect(stderr).toContain('Left out em/hw.zip: unpack it')
})

test('a tournament is entered by the script that did best in a trial, from a fresh copy', async () => {
  const { run } = sandbox({
    'class/an/a.mjs': 'MLPlay?',
    'class/an/b.mjs': bot(
      '',
      'if (process.env.FREEPLAY_SEAT === "0") fs.writeFileSync("seen", "", { flag: "wx" })',
    ),
  })
  const { stdout } = await run('tournament --bots class -i builtin --max-frames 5 --json bisc')
  expect(JSON.parse(stdout)).toContainEqual(
    expect.objectContaining({ bot: 'an', script: 'b.mjs', passed_over: ['a.mjs'], draws: 2 }),
  )
})

test('a script that never starts does not beat one that plays and loses its score', async () => {
  const { run } = sandbox({ 'class/an/a.mjs': 'MLPlay?', 'class/an/b.mjs': IDLE })
  const { stdout } = await run('grade --bots class --json bisc 20')
  expect(jsonLines(stdout)).toMatchObject([{ script: 'b.mjs', failure: null }])
})

test('--script names the script, for all who have it or for one student', async () => {
  const { dir } = sandbox({
    'an/hw.mjs': IDLE,
    'an/ml_play.mjs': IDLE,
    'binh/hw.mjs': IDLE,
    'binh/old/hw.mjs': IDLE,
    'chi/myhw.mjs': IDLE,
    'chi/ml_play.mjs': IDLE,
  })
  const scriptsWith = async (...script: string[]) =>
    (await findSubmissions(findGame('arkanoid')!, dir, { open: true, script })).map(({ scripts }) =>
      scripts.map(({ name }) => name).join(),
    )
  expect(await scriptsWith('binh/old/hw.mjs', 'hw.mjs')).toEqual(['hw.mjs', 'old/hw.mjs', 'ml_play.mjs'])
  await expect(scriptsWith('hw2.mjs')).rejects.toThrow('--script names hw2.mjs, which no submission has')
})

test('a bot has its helpers and data and no neighbours, and a second grading is like the first', async () => {
  const spoils = bot(
    'throw new Error([WORD, found, fs.readdirSync(".").sort()].join(" "))',
    `import { WORD } from './helper.mjs'
     const found = ['model.txt', 'tables/a.txt'].map((file) => fs.readFileSync(file, 'utf8'))
     fs.writeFileSync('model.txt', 'spoilt'); fs.mkdirSync('made')`,
  )
  const { run, path, read, list } = sandbox({
    'class/a.mjs': spoils,
    'class/b.mjs': spoils,
    'class/c/ml_play.mjs': bot('throw new Error(fs.readdirSync("..") + " " + fs.readdirSync("."))'),
    'class/d.zip': '',
    'class/helper.mjs': 'export const WORD = "helped" // for MLPlay',
    'class/model.txt': 'model',
    'class/tables/a.txt': 'table',
    'temp/.keep': '',
  })
  chmodSync(path('class/model.txt'), 0o444)
  // Wine cannot make links.
  if (!process.env.FREEPLAY_TESTS_UNDER_WINE) symlinkSync(path('class'), path('class/c/up'), 'junction')
  const before = list('class')
  async function failures(jobs: number) {
    const env = { TMPDIR: path('temp'), TEMP: path('temp') }
    const { stdout, stderr } = await run(`grade --bots class --jobs ${jobs} --json arkanoid`, env)
    expect(stderr).toContain('arkanoid, seed 1\n')
    return jsonLines(stdout).map(({ failure }) => failure)
  }
  const first = await failures(1)
  expect(first).toEqual([
    expect.stringContaining('helped model,table a.mjs,helper.mjs,made,model.txt,tables\n'),
    expect.stringContaining('helped model,table b.mjs,helper.mjs,made,model.txt,tables\n'),
    expect.stringContaining('Error: c ml_play.mjs\n'),
  ])
  expect(first[0]).toMatch(/class.a\.mjs/)
  expect(await failures(3)).toEqual(first)
  expect([list('class'), read('class/model.txt'), list('temp')]).toEqual([before, 'model', ['.keep']])
})

test.each([
  ['', [true, false, false], 3],
  [' --set varied=false', [true, true, true], 1],
  [' --set varied=true', [false, false, false], 3],
])("with '%s', the rounds that have MLGame's start are %j", async (flag, areOriginal, different) => {
  const { run } = sandbox({ 'class/a.mjs': bot('throw new Error(`x=${scene.platform[0]}`)') })
  const { stdout } = await run(`grade --bots class --rounds 3 --json arkanoid${flag}`)
  const starts = jsonLines(stdout).map(({ cause }) => cause.split('x=')[1])
  expect(starts.map((x) => x === '75')).toEqual(areOriginal)
  expect(new Set(starts).size).toBe(different)
})

test('names that look alike are told apart', () => {
  expect(labelsOf(['Ánh', 'A\u0301nh', 'an', 'an ', 'a\u200Bn', 'Le\u0302'])).toEqual([
    'Ánh',
    String.raw`Ánh ("A\u0301nh")`,
    'an',
    'an ("an ")',
    String.raw`an ("a\u200bn")`,
    'Le\u0302',
  ])
})

test('results that cannot be saved go beside their file, or else to a temporary folder', () => {
  const { path, read } = sandbox({ 'grades (2).csv': 'older', 'temp/.keep': '' })
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, path('temp'))
  onTestFinished(() => {
    vi.unstubAllEnvs()
    process.exitCode = undefined
  })
  mkdirSync(path('grades.csv'))
  expect(save('the table', path('grades.csv'), () => 'new')).toBe(path('grades (3).csv'))
  expect([read('grades (2).csv'), read('grades (3).csv'), process.exitCode]).toEqual(['older', 'new', 2])

  const spare = save('the report', path('gone/a.html'), (file) => file)
  const folder = join('temp', readdirSync(path('temp')).at(-1)!)
  expect(read(join(folder, 'a.html'))).toBe(spare)
})

test.skipIf(IS_WINDOWS)('a worker that dies costs its own rounds, and nobody else theirs', async () => {
  const { run, read } = sandbox({
    'class/a.mjs': bot('process.kill(process.ppid, "SIGKILL"); for (;;);'),
    'class/b.mjs': IDLE,
  })
  const { code, stderr } = await run('grade --bots class --jobs 1 --max-frames 5 --csv a.csv arkanoid')
  expect([code, stderr]).toEqual([1, expect.stringContaining('only 1 of 2 rounds')])
  expect(read('a.csv')).toMatch(/\n"a.mjs",,,,,.*\r\n"b.mjs",0,1,0,0,/)
})

test.each([
  [String.raw`C:\out\r\a b.replay`, 'r/a%20b.replay'],
  [String.raw`D:\r\a #1.replay`, 'file:///D:/r/a%20%231.replay'],
  [String.raw`\\school\share\a.replay`, 'file://school/share/a.replay'],
])('a report links to %s', (replay, link) => {
  expect(linkTo(replay, String.raw`c:\out\a.html`, win32)).toBe(link)
})
