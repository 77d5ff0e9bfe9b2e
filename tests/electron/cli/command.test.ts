import { describe, expect, test } from 'vitest'
import { VERSION } from '#electron/services/app-files.ts'
import { playBots } from '#shared/engine/bots.ts'
import { findGame, GAMES } from '#shared/games/index.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { generateMaze } from '#shared/maze/generate.ts'
import { CLI, IS_WINDOWS, jsonLines, sandbox } from './sandbox.ts'

test('lists the games, its version, and what a game takes', async () => {
  const { run } = sandbox()
  expect(await run('-l')).toEqual({ code: 0, stdout: GAMES.map(({ id }) => `${id}\n`).join(''), stderr: '' })
  expect((await run('--version')).stdout).toBe(`${VERSION}\n`)
  const help = await run('arkanoid -h')
  expect(help.code).toBe(0)
  expect(help.stdout).toMatch(/arkanoid \[options\] \[difficulty\] \[level\][^]*--one-shot[^]*mode +classic/)
})

test('a headless game starts without the code that serves a window', async () => {
  const { run } = sandbox({
    'spy.cjs': "process.on('exit', () => console.log(process.moduleLoadList.join('\\n')))",
  })
  const { stdout } = await run('--headless -i builtin --max-frames 1 arkanoid', {
    NODE_OPTIONS: '-r ./spy.cjs',
  })
  const loaded = stdout.split('\n')
  expect(loaded).toContain('NativeModule child_process')
  expect(loaded).not.toContain('NativeModule http')
})

test.each([
  ['tetris', 'no game or command "tetris"'],
  ['--headless -i builtin --rounds 0 pacman', 'whole number from 1'],
  ['--rounds 2', '--rounds needs a game'],
  ['scores -r', '--record does not go with "freeplay scores"'],
  ['maze --loops lots', 'none, some, many'],
  ['maze --style labyrinth --size 200x15', 'from 15x15 to 101x101'],
])('refuses "%s" in one line, with exit code 2', async (line, cause) => {
  const { code, stdout, stderr } = await sandbox().run(line)
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
  expect(stderr).toMatch(/^freeplay: .*\n$/)
  expect(stderr).toContain(cause)
})

describe('headless play', () => {
  test('prints a line a round, from consecutive seeds, and the table on standard error', async () => {
    const { run, list } = sandbox()
    const { code, stdout, stderr } = await run(
      '--headless --json --seed 7 -i builtin:normal -i builtin:easy bisc 20 --rounds 3 --set time-limit=5',
    )
    const expected = [7, 8, 9].map((seed) => {
      const options = { size: 20, timeLimit: 5 }
      const { tick, standing } = playBots(findGame('bisc')!, { options, seed, bots: ['normal', 'easy'] })
      const { status, scores, winner } = standing
      return `${JSON.stringify({ game: 'bisc', seed, frames: tick, status, scores, winner })}\n`
    })
    expect({ code, stdout }).toEqual({ code: 0, stdout: expected.join('') })
    expect(stderr).toMatch(/^3 rounds\nSeat +Player +Wins.*\n1P +normal .*\n2P +easy .*\n$/)
    expect(list('.')).toEqual([])
  })

  test('saves replays that play to the same results, also of rounds cut short', async () => {
    const { run, write } = sandbox()
    const played = await run(
      '--headless --json -i builtin --rounds 2 --max-frames 400 --save-replay a/b.replay pacman',
    )
    const [, second] = jsonLines(played.stdout)
    expect(second).toMatchObject({ frames: 400, status: 'GAME_ALIVE', winner: null, level: 1 })
    expect(jsonLines((await run('replay a/b-2.replay --headless --json')).stdout)).toEqual([second])

    write('notes.replay', 'hello')
    expect(await run('replay notes.replay --headless')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^freeplay: notes.replay: The replay is damaged: .*\n$/),
    })
  })
})

test.skipIf(IS_WINDOWS)('a terminal gets a progress bar, which gives way to the table', () => {
  const command = [process.execPath, CLI, ...'--headless --rounds 2 -i builtin arkanoid'.split(' ')]
  const inTerminal = `
import os, pty, subprocess, sys
ours, theirs = pty.openpty()
subprocess.run(sys.argv[1:], stdout=theirs, stderr=theirs)
shown = b""
while b"1P" not in shown:
    shown += os.read(ours, 9999)
print(shown.decode())`
  const shown = sandbox()
    .python(inTerminal, ...command)
    .split('\r\u001b[K')
  expect(shown).toContain(`[${'#'.repeat(15)}${'.'.repeat(15)}] 1/2 rounds`)
  expect(shown.at(-1)).toMatch(/^2 rounds/)
})

describe('maze', () => {
  test('prints the mazes of consecutive seeds, and lists the algorithms', async () => {
    const { run } = sandbox()
    const { stdout } = await run('maze --algorithm prim --style labyrinth --size 40x31 --seed 5 --count 40')
    const mazes = Array.from({ length: 40 }, (_, index) =>
      generateMaze({ algorithm: 'prim', style: 'labyrinth', width: 40, height: 31, seed: 5 + index }).join(
        '\n',
      ),
    )
    expect(stdout).toBe(`${mazes.join('\n\n')}\n`)
    const looped = generateMaze({ algorithm: 'prim', style: 'labyrinth', loops: 'some', seed: 5 })
    expect((await run('maze --algorithm prim --style labyrinth --loops some --seed 5')).stdout).toBe(
      `${looped.join('\n')}\n`,
    )
    expect((await run('maze --list')).stdout).toBe(`${ALGORITHM_IDS.join('\n')}\n`)
  })
})

test.each(['maze --count 1000000000', '--headless --json -i builtin --rounds 1000000000 arkanoid'])(
  '"%s" streams, and ends quietly when its reader leaves',
  async (line) => {
    const { child, ended } = sandbox().start(line)
    child.stdout.once('data', () => child.stdout.destroy())
    const { code, stderr } = await ended
    expect(code).toBe(0)
    expect(stderr).not.toMatch(/error|EPIPE/i)
  },
)

describe('scores', () => {
  const score = (id: string, name: string, points: number) => ({
    id,
    runId: id,
    game: 'pacman',
    board: 'arcade',
    name,
    score: points,
    level: 2,
    hasWon: false,
    seconds: 60,
    seed: 1,
    date: '2026-03-15T12:00:00Z',
  })

  test('are ranked, and a name cannot steer the terminal', async () => {
    const scores = [score('a', 'Hà\u001b[2J', 100), score('b', 'Bo', 900)]
    const { run, list } = sandbox({ 'data/scores.json': JSON.stringify({ version: 1, scores }) })
    expect((await run('scores')).stdout).toMatch(
      /^pacman, arcade\n.*\n1 +Bo +900 +2 +2026-03-1\d\n2 +Hà\uFFFD\[2J +100/,
    )
    expect(JSON.parse((await run('scores --json')).stdout)).toEqual([
      { ...scores[1], table: 'arcade', rank: 1 },
      { ...scores[0], table: 'arcade', rank: 2 },
    ])
    expect(list('data')).toEqual(['scores.json'])
  })

  test('are not said to be none when their file is damaged', async () => {
    const { code, stdout, stderr } = await sandbox({ 'data/scores.json': '{"vers' }).run('scores')
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
    expect(stderr).toContain('scores.json is damaged')
  })
})
