import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { span } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { checksum } from '#shared/engine/checksum.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { Run } from '#shared/engine/run.ts'
import { ACTIONS } from '#shared/games/arkanoid/deluxe/actions.ts'
import { readDeluxeLevel, writeDeluxeLevel } from '#shared/games/arkanoid/deluxe/level-file.ts'
import { boardSchema, GUARDIANS, piecesOf } from '#shared/games/arkanoid/deluxe/level.ts'
import { boardOf } from '#shared/games/arkanoid/deluxe/levels/index.ts'
import { deluxe as mode } from '#shared/games/arkanoid/deluxe/mode.ts'
import type { State } from '#shared/games/arkanoid/deluxe/state.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { startOf } from '#tests/shared/games/start.ts'

const deluxe = (options: Partial<Options> = {}) => game.schemas.options.parse({ mode: 'deluxe', ...options })
const bytesOf = (text: string) => new TextEncoder().encode(text)

// If this fails, players' replays have changed too: raise rulesVersion, and keep the old behaviour for them.
test('the recorded runs still end as they did', () => {
  const file = new URL('../../../../fixtures/arkanoid/deluxe.json', import.meta.url)
  for (const { recording, checksum: recorded } of JSON.parse(readFileSync(file, 'utf8'))) {
    const run = Run.from(game, recording)
    run.playBackTo(run.length)
    // The state named its mode when these were recorded.
    expect(checksum({ ...run.state, mode: 'deluxe' })).toBe(recorded)
  }
})

test('there are 30 different levels, and each world ends in a guardian', () => {
  const boards = span(1, 30).map((level) => boardSchema.parse(boardOf(level)))
  expect(new Set(boards.map(({ rows }) => rows.join())).size).toBe(30)
  expect(boards.map(({ guardian }) => guardian)).toEqual(
    GUARDIANS.flatMap((kind) => [...Array(5).fill(undefined), kind]),
  )
})

test('a recording has room for every action', () => {
  expect(ACTIONS.length).toBeLessThanOrEqual(1000)
})

test.each([[['catcher']], [['slicer']], [['slicer', 'catcher']]])(
  '%j collect capsules, and clear a level',
  (bots) => {
    const run = playBots(game, { options: deluxe({ players: bots.length }), seed: 1, bots, maxTicks: 5000 })
    const { level, capsulesCaught, score } = run.state as State
    expect(Math.min(level, capsulesCaught)).toBeGreaterThan(1)
    expect(run.standing.scores).toEqual(bots.map(() => score))
  },
)

test('Hard is for Deluxe alone, and ranks apart', () => {
  const seats = [{ kind: 'person', name: 'An' }] as const
  const boards = [1, 2].map((players) =>
    writeLeaderboard(game, deluxe({ difficulty: 'HARD', players }), seats),
  )
  expect(boards).toEqual(['deluxe-hard', 'deluxe-pair-hard'])
  for (const other of ['classic', 'campaign', 'endless'])
    expect(() => game.schemas.options.parse({ mode: other, difficulty: 'hard' })).toThrow(
      'only deluxe has HARD',
    )
})

test('a scene is in pixels, and centres', () => {
  const run = playBots(game, { options: deluxe(), seed: 1, bots: ['catcher'], maxTicks: 70 })
  expect(run.scene(0)).toMatchObject({
    field: [816, 612],
    platforms: [{ y: 574, width: 96 }],
    balls: [{ dy: expect.closeTo(-5, 0), held_by: null }],
    bricks_left: (run.state as State).levelSize,
  })
})

test('a lost game goes on from the start of its world, and only whole worlds rank', () => {
  const state = { ...startOf(game, deluxe(), 1), level: 15, status: 'GAME_OVER' } as State
  const next = mode.rematch(deluxe(), state)
  expect(startOf(game, next, 1)).toMatchObject({ level: 13, score: 0 })
  expect([deluxe(), deluxe({ startLevel: 14 })].map((options) => mode.reached(options, state))).toEqual([
    3,
    undefined,
  ])
  const others = [{ players: 2 }, { startLevel: 2 }, { ownLevel: boardOf(1) }].map(deluxe)
  expect([next, ...others].map((options) => writeLeaderboard(game, options, []))).toEqual([
    'deluxe-normal',
    'deluxe-pair-normal',
    undefined,
    undefined,
  ])
})

describe('level files', () => {
  const fileWith = (fields: object) =>
    JSON.stringify({ format: 'freeplay-arkanoid-deluxe', version: 1, rows: ['o'], ...fields })

  test('are read as they were written, and as people edit them', () => {
    expect(readDeluxeLevel('a', bytesOf(writeDeluxeLevel(boardOf(28))))).toEqual(boardOf(28))
    const edited = Buffer.from(`\uFEFF${fileWith({ rows: ['', ' H'] })}`, 'utf16le')
    expect(readDeluxeLevel('a', edited)).toEqual({ world: 1, rows: ['.'.repeat(17), '.H'.padEnd(17, '.')] })
  })

  test.each([
    ['{"format', 'a, line 1: the file ends too soon'],
    ['{\n"rows": [\n"rr"\n"gg"]}', 'a, line 4: a comma or a closing bracket is missing before "gg"'],
    ['{\r\n"rows": ["rr",\r\n]}', 'a, line 3: there is a comma too many before "]"'],
    ['{\n"rows": ["rr,\n"gg"]}', 'a, line 2: a closing quote is missing'],
    ['{\n// Mine\n}', 'a, line 2: JSON cannot have comments'],
    ['{\n“rows”: []}', 'a, line 2: "“rows”" is not JSON here'],
    ['{\0}\0', 'a, line 1: this is not UTF-8 text'],
    ['['.repeat(19_000), 'a: this is not a Deluxe level'],
    ['[]', 'not a Deluxe level'],
    [' '.repeat(20_001), 'larger than 20 kB'],
    [fileWith({ version: 2 }), 'needs a newer Freeplay'],
    [fileWith({ world: 6 }), 'the world is 6'],
    [fileWith({ rows: Array(17).fill('o') }), 'there are 17 rows'],
    [fileWith({ rows: ['o'.repeat(18)] }), 'a, row 1: there are 18 signs'],
    [fileWith({ rows: ['o', 'oX'] }), 'a, row 2: "X" is not one'],
    [fileWith({ rows: ['#@'] }), 'no brick to break'],
  ])('are refused with the cause (%#)', (text, cause) => {
    expect(() => readDeluxeLevel('a', bytesOf(text))).toThrow(cause)
  })

  test('play in Deluxe, as do .dat files, and Classic says what they need', () => {
    const load = (options: Options, name: string, text: string) =>
      modeOf(game, options).levelFiles!.withFile(options, name, bytesOf(text))
    for (const options of [
      load(deluxe(), 'a.level', fileWith({})),
      load(deluxe(), 'a.dat', '0 0 -1\n900 -50 1'),
    ])
      expect(playBots(game, { options, seed: 1, bots: ['slicer'], maxTicks: 2000 }).standing.status).toBe(
        'GAME_PASS',
      )
    expect(() => load(game.schemas.options.parse({}), 'a.level', fileWith({}))).toThrow('--set mode=deluxe')
  })

  test('in .dat are stretched over the field, however tall', () => {
    const { bricks, brickSize } = piecesOf([
      [0, 0, 0],
      [175, 390, 1],
    ])
    expect([brickSize, ...bricks]).toMatchObject([
      { width: 102, height: 8 },
      { x: 51, y: 52 },
      { x: 765, y: 364, kind: 'hard' },
    ])
  })
})
