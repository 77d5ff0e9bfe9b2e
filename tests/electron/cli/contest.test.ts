import { expect, test } from 'vitest'
import { Schedule } from '#electron/cli/contest/pool.ts'
import { ratingsOf } from '#electron/cli/contest/ratings.ts'
import { expectGone, IS_WINDOWS, jsonLines, pythonBot, sandbox } from './sandbox.ts'

const jsBot = (body: string, top = '') =>
  `${top}\nexport class MLPlay { update(scene, commands) { ${body} } }`
const RANDOM = jsBot('return commands[Math.floor(Math.random() * commands.length)]')
const ODD_NAME = IS_WINDOWS ? '=1+1 &amp; Ánh' : '=1+1 <b>"Ánh"'

test('a class is graded, whatever its bots do, with a table, a report and replays', async () => {
  const { run, read, list } = sandbox({
    'class/alice/hw1/ml_play.py': pythonBot('return SERVE', 'SERVE = open("model.txt").read()'),
    'class/alice/hw1/model.txt': 'SERVE_TO_LEFT',
    'class/alice/hw1/ml_play_template.py': pythonBot('1 / 0'),
    'class/bob.py': pythonBot('if scene["frame"] == 5 and helper.is_first(): 1 / 0', 'import helper'),
    'class/helper.py':
      'import os\ndef is_first():\n    return not os.path.exists("seen") and bool(open("seen", "w"))',
    'class/broken.mjs': 'what?',
    'class/empty/notes.txt': '',
    [`class/${ODD_NAME}/bot.mjs`]: jsBot('if (scene.frame === 3) throw new Error("<i>no</i>")'),
  })
  const { code, stdout, stderr } = await run(
    'grade --bots class -i builtin --levels 1-2 --rounds 2 --seed 7 --json --csv out/a.csv --html out/a.html --replays out/r arkanoid EASY',
  )
  expect(code, stderr).toBe(0)
  const lines = jsonLines(stdout)
  const of = (name: string) => lines.filter(({ bot }) => bot === name)
  expect([...new Set(lines.map(({ bot }) => bot))]).toEqual([
    ODD_NAME,
    'alice',
    'bob.py',
    'broken.mjs',
    'empty',
    'builtin:slicer',
  ])
  expect(of('alice').map(({ level, seed }) => `${level} ${seed}`)).toEqual(['1 7', '1 8', '2 7', '2 8'])
  expect(of('alice')[0]).toMatchObject({
    status: 'GAME_OVER',
    failure: null,
    cause: expect.stringMatching(/^the ball fell/),
    bricks_left: 4,
    thinking_ms: expect.any(Number),
  })
  expect(of('bob.py').map(({ failure }) => failure)).toEqual([
    expect.stringMatching(/^failed at frame 5:[^]*ZeroDivisionError/),
    null,
    null,
    null,
  ])
  expect(of('bob.py')[0]).toMatchObject({ status: 'GAME_OVER', frames: 5, winner: null })
  expect(of('broken.mjs')[3].cause).toMatch(/^failed at start-up: SyntaxError/)
  expect(of('empty')[0].failure).toContain('has no script')
  expect(of('builtin:slicer')[0]).toMatchObject({ status: 'GAME_PASS', cause: null })
  expect(stderr).toMatch(/\nbuiltin:slicer +4 +4 +0 /)

  expect(read('out/a.csv')).toContain(`\r\n"'${ODD_NAME.replaceAll('"', '""')}",0,4,4,`)
  expect(read('out/a.html')).toContain('href="r/alice_level-2_seed-8.replay"')
  expect(read('out/a.html')).toContain('&#60;i&#62;no')
  expect(read('out/a.html')).not.toMatch(/<i>|<b>"|&amp;/)
  expect(list('out/r')).toHaveLength(24)
  const replayed = await run('replay -r --json out/r/alice_level-2_seed-8.replay')
  expect(of('alice')[3]).toMatchObject(JSON.parse(replayed.stdout))
  expect(list('log')).toEqual([expect.stringMatching(/^ml_EASY_2_/)])
})

test('a late answer is no move, and a bot that hangs loses the round', async () => {
  const { run } = sandbox({
    'class/hangs.mjs': jsBot('for (;;);'),
    'class/slow.mjs': jsBot(
      'return scene.frame ? null : new Promise((done) => setTimeout(done, 300, "SERVE_TO_LEFT"))',
    ),
  })
  const { stdout } = await run(
    'grade --bots class --move-limit 200 --bot-timeout 1.5 --max-frames 100 --json arkanoid',
  )
  expect(jsonLines(stdout)).toMatchObject([
    { status: 'GAME_OVER', failure: expect.stringContaining('timed out') },
    {
      status: 'GAME_ALIVE',
      scores: [0],
      cause: expect.stringMatching(/^cut short.* of its 100 answers were too late$/),
    },
  ])
})

test('a tournament has draws and forfeits, and the same results on any number of cores', async () => {
  const { run, list, read } = sandbox({
    'class/dice.mjs': RANDOM,
    'class/a.mjs': 'what?',
    'class/b.mjs': jsBot('process.exit(1)'),
  })
  const line = 'tournament --bots class -i builtin:easy --seed 3 --set timeLimit=60 --json bisc 20'
  const { code, stdout } = await run(`${line} --jobs 3 --replays r --html a.html --csv a.csv`)
  expect(code).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject([
    { bot: expect.stringMatching(/^builtin:/), wins: 6, draws: 0, losses: 0, forfeits: 0, failure: null },
    { bot: 'dice.mjs', wins: 4, losses: 2, forfeits: 0 },
    { bot: 'b.mjs', wins: 2, losses: 4, forfeits: 4 },
    { bot: 'a.mjs', wins: 0, losses: 6, forfeits: 6 },
  ])
  expect(list('r')).toHaveLength(12)
  expect(read('a.html')).toContain('2P against dice.mjs, seed 3')
  expect((await run(`${line} --jobs 1`)).stdout).toBe(stdout)

  const short = await run('tournament -i builtin -i builtin --set players=4 --max-frames 5 --json horsechess')
  expect(JSON.parse(short.stdout)).toMatchObject(Array(2).fill({ rank: 1, rating: 25, draws: 2 }))
})

test.skipIf(IS_WINDOWS)('a contest that is stopped or killed leaves no bot', async () => {
  const announce = 'import { writeFileSync } from "node:fs"'
  const { start, read, write, path, dir } = sandbox({
    'class/a.mjs': jsBot('writeFileSync(process.env.PID_FILE, `pid ${process.pid}`); for (;;);', announce),
  })
  for (const signal of ['SIGINT', 'SIGKILL'] as const) {
    write('pid', '')
    const { child, ended } = start('grade --bots class --bot-timeout 0 pacman', {
      PID_FILE: path('pid'),
      TMPDIR: dir,
    })
    await expect.poll(() => read('pid'), { timeout: 30_000 }).toContain('pid')
    child.kill(signal)
    const { code, stdout, stderr } = await ended
    if (signal === 'SIGINT') expect(stdout).toMatch(/\na\.mjs( +-)+ +a\.mjs\n/)
    expect([code, stderr]).toEqual(
      signal === 'SIGINT' ? [130, 'Stopped early: only 0 of 1 rounds were played.\n'] : [null, ''],
    )
    await expectGone(read('pid'))
  }
})

test.skipIf(IS_WINDOWS).each(['SIGINT', 'SIGKILL'] as const)(
  '%s ends the short rounds of a built-in bot, with no stack trace',
  async (signal) => {
    const rounds = 50_000
    const { start, list, dir } = sandbox({ 'class/a.mjs': RANDOM, 'out/.keep': '' })
    const played = () => list('out').filter((name) => name.includes('catcher')).length
    const { child, ended } = start(
      `grade --bots class -i builtin:catcher --jobs 2 --rounds ${rounds} --max-frames 100 --replays out arkanoid`,
      { TMPDIR: dir },
    )
    await expect.poll(played, { timeout: 30_000 }).toBeGreaterThan(0)
    child.kill(signal)
    const { code, stderr } = await ended
    expect(code).toBe(signal === 'SIGINT' ? 130 : null)
    expect(stderr).not.toContain('EPIPE')
    expect(played()).toBeLessThan(rounds)
  },
)

test.each([
  ['grade --bots nowhere arkanoid', 'there is no nowhere'],
  ['grade --bots class --levels 1-2 arkanoid EASY 3', 'Name the level once'],
  ['grade --bots class --levels 5-1 arkanoid', '--levels takes a list'],
  ['grade --bots class --csv class arkanoid', 'it is a folder'],
  ['tournament --bots class -i builtin arkanoid', 'has no rivals'],
  ['tournament --bots class bisc', 'needs two bots'],
])('%s is refused', async (line, cause) => {
  expect(await sandbox({ 'class/a.mjs': RANDOM }).run(line)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
})

test('homework that cannot run is named, and the reports of an earlier run are no student', async () => {
  const { run } = sandbox({ 'class/an.mjs': RANDOM, 'class/em.py.txt': '', 'class/out/a.csv': '' })
  const { stdout, stderr } = await run(
    'grade --bots class --max-frames 1 --json --csv class/out/a.csv arkanoid',
  )
  expect(jsonLines(stdout).map(({ bot }) => bot)).toEqual(['an.mjs'])
  expect(stderr).toContain('Left out em.py.txt')
})

test("a bot's jobs never overlap or change places", () => {
  const entrant = (name: string) => ({
    name,
    seat: { kind: 'outside' as const, name },
    source: { language: 'program' as const, name, command: name, cwd: '.' },
  })
  const schedule = new Schedule(
    ['a b', 'b c', 'c d', 'e f'].map((pair) => ({ entrants: pair.split(' ').map(entrant) })),
  )
  expect([schedule.take(), schedule.take(), schedule.take()]).toEqual([0, 3, undefined])
  schedule.finish(0)
  expect([schedule.take(), schedule.take()]).toEqual([1, undefined])
})

test('a rating follows the wins, whenever they came, and grows surer with more', () => {
  const meetings = (...winners: number[]) =>
    winners.map((winner) => ({ pair: [0, 1] as [number, number], winner }))
  const [early, late] = ratingsOf(2, meetings(0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1))
  expect(early!.mu).toBeGreaterThan(late!.mu)
  expect(early!.sigma).toBeLessThan(ratingsOf(2, meetings(0, 1))[0]!.sigma)
})
