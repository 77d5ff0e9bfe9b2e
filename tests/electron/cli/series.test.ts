import { describe, expect, test, vi } from 'vitest'
import type { Flags } from '#electron/cli/flags.ts'
import { gameHelp } from '#electron/cli/game-help.ts'
import { optionsOf } from '#electron/cli/game-options.ts'
import { Tally, winInterval } from '#electron/cli/results.ts'
import { planSeries, seedsFrom } from '#electron/cli/series.ts'
import { warn } from '#electron/cli/terminal.ts'
import { playBots } from '#shared/engine/bots.ts'
import { Run } from '#shared/engine/run.ts'
import { findGame, GAMES } from '#shared/games/index.ts'
import { sandbox } from './sandbox.ts'

vi.mock(import('#electron/cli/terminal.ts'), async (original) => ({ ...(await original()), warn: vi.fn() }))

function plan(line: string, flags: Partial<Flags> = {}) {
  const [game, ...parameters] = line.split(' ')
  return planSeries(findGame(game!)!, parameters, { open: true, dataDir: sandbox().dir, ...flags })
}

describe('options', () => {
  test('come from parameters and --set, in any case', async () => {
    const { options } = await plan('arkanoid easy 1', { set: ['Start-Level=3', 'mode=CLASSIC'] })
    expect(options).toMatchObject({ difficulty: 'EASY', level: '1', startLevel: 3, mode: 'classic' })
    expect((await plan('horsechess', { set: ['doubles=True'] })).options).toMatchObject({ doubles: true })
  })

  test.each(GAMES)('of $id are all described in its help', (game) => {
    for (const { key, description } of optionsOf(game)) {
      expect(description, key).not.toBe('')
      expect(gameHelp(game)).toContain(description)
    }
  })
})

describe('seats', () => {
  test.each([
    ['horsechess', {}, ['', 'expert', 'expert', 'expert']],
    ['horsechess', { inputScript: ['builtin:random', 'builtin'] }, ['random', 'expert']],
    [
      'horsechess',
      { inputScript: ['human', 'builtin:random'], set: ['players=3'] },
      ['', 'random', 'expert'],
    ],
    ['bisc', { inputScript: ['builtin:easy'], manualMode: true }, ['', 'easy']],
    ['bisc', { inputScript: ['cmd:a', 'human', 'cmd:a'] }, ['a (1P)', '', 'a (3P)']],
  ])('of %s with %j', async (game, flags, names) => {
    expect((await plan(game, flags)).seats.map(({ name }) => name)).toEqual(names)
  })
})

test.each([
  ['arkanoid HARD', {}, 'only deluxe has HARD; choose EASY or NORMAL'],
  ['arkanoid BRUTAL', {}, 'difficulty cannot be "BRUTAL" (it is one of EASY, NORMAL'],
  ['arkanoid NORMAL 999', {}, /no level "999".*999\.dat/],
  ['pacman', { headless: true }, 'A person cannot play with --headless'],
  ['bisc 5', {}, /size cannot be "5".*20/],
  ['bisc', { set: ['colour=red'] }, 'bisc has no option "colour". It has mode, players'],
  ['bisc', { set: ['__proto__=1'] }, 'no option "__proto__"'],
  ['bisc', { set: ['size'] }, '--set takes KEY=VALUE'],
  ['bisc', { inputScript: ['builtin:constructor'] }, 'It has gentle, easy, steady, keen, normal, hard'],
  ['bisc', { inputScript: Array(5).fill('builtin') }, 'has 4 seats, but the command names 5'],
  ['bisc', { inputScript: Array(3).fill('builtin'), set: ['players=2'] }, 'has 2 seats'],
  ['pacman', { inputScript: ['builtin'], manualMode: true }, 'has one seat'],
  ['pacman', { player: ['An', 'Bo'] }, 'has one seat'],
  ['pacman', { inputScript: ['nowhere.py'] }, 'Cannot find the bot nowhere.py'],
  ['pacman', { inputScript: ['bot.exe'] }, 'or cmd:COMMAND; not "bot.exe"'],
  ['pacman', { inputScript: ['cmd: '] }, 'cmd: needs a command'],
  ['pacman', { inputScript: ['ml_play_template.py'], python: process.execPath }, 'is not a working Python'],
])('%s with %j is refused with the cause', async (line, flags, cause) => {
  await expect(plan(line, flags)).rejects.toThrow(cause)
})

describe('a level', () => {
  test('of Deluxe is found by its id', async () => {
    const { dir } = sandbox({
      'levels/a.level': '{"format":"freeplay-arkanoid-deluxe","version":1,"rows":["o"]}',
    })
    const { options } = await plan('arkanoid NORMAL a', { dataDir: dir, set: ['mode=deluxe'] })
    expect(options).toMatchObject({ level: 'a', ownLevel: { world: 1 } })
  })

  test("is the user's own before the built-in one, and the command says which", async () => {
    const { dir, path } = sandbox({ 'levels/2.dat': '0 0 -1\n5 6 0' })
    expect((await plan('arkanoid NORMAL 2', { dataDir: dir })).options).toHaveProperty('bricks.length', 1)
    expect(warn).toHaveBeenLastCalledWith(`Level 2: loaded ${path('levels/2.dat')}`)
    expect((await plan('arkanoid NORMAL 3', { dataDir: dir })).options).toHaveProperty('bricks', null)
    expect(warn).toHaveBeenLastCalledWith(
      "Level 3: loaded Freeplay's built-in level 3, which is not MLGame's.",
    )
  })

  test('that is wrong or too large is refused with its name', async () => {
    const { dir } = sandbox({
      'levels/bad.dat': '0 0 -1\n1 2 0\n5 x 0',
      'levels/old.dat': '35 50\r\n0 0\r\n25 0\r\n',
      'levels/big.dat': '1 1 0\n'.repeat(400_000),
    })
    await expect(plan('arkanoid EASY bad', { dataDir: dir })).rejects.toThrow(/bad\.dat.*3/)
    await expect(plan('arkanoid EASY old', { dataDir: dir })).rejects.toThrow(/MLGame 4\.0.*add -1/)
    await expect(plan('arkanoid EASY big.dat', { dataDir: dir })).rejects.toThrow(/big\.dat.*1 MB/)
  })
})

test('seeds wrap round at their limit', () => {
  expect([...seedsFrom(2 ** 32 - 1, 2)]).toEqual([2 ** 32 - 1, 0])
})

test("the table has Wilson's interval, the mean and the best", () => {
  expect(winInterval(81, 263).map((share) => share.toFixed(4))).toEqual(['0.2553', '0.3662'])
  expect(winInterval(0, 20).map((share) => share.toFixed(4))).toEqual(['0.0000', '0.1611'])

  const runs = [10, 100_000].map((maxTicks) =>
    playBots(findGame('arkanoid')!, { seed: 1, bots: ['slicer'], maxTicks }),
  )
  const tally = new Tally(runs[0]!.setup.seats)
  for (const run of runs) tally.add(run)
  const best = runs[1]!.standing.scores[0]!
  expect(
    tally
      .table()
      .split('\n')
      .map((line) => line.split(/ {2,}/)),
  ).toEqual([
    ['2 rounds, 1 cut short by --max-frames'],
    ['Seat', 'Player', 'Wins', 'Rate', '95% interval', 'Mean score', 'Best score'],
    ['1P', 'slicer', '1', '50.0%', '9.5% to 90.5%', (best / 2).toFixed(1), String(best)],
  ])
})

test('the interval counts a repeated game once, and there is none over copies of one', () => {
  const run = (maxTicks: number) => playBots(findGame('arkanoid')!, { seed: 1, bots: ['slicer'], maxTicks })
  const [won, cutShort] = [run(100_000), run(10)]
  const tally = new Tally(won.setup.seats)
  for (const each of [won, won]) tally.add(each)
  expect(tally.table()).toMatch(/ 2 +100.0% +- /)
  for (const each of [cutShort, cutShort]) tally.add(each)
  expect(tally.table()).toMatch(/ 2 +50.0% +9.5% to 90.5% /)
})

test('rounds that end alike by other moves are no repeats, nor are the same moves from another start', () => {
  const game = findGame('arkanoid')!
  const seats = [{ kind: 'person', name: '' } as const]
  const tally = new Tally(seats)
  function repeatsAfter(moves: string, varied = false) {
    const options = game.schemas.options.parse({ mode: 'classic', varied })
    const run = new Run(game, { options, seed: 2 + tally.rounds, seats })
    run.supplyNow()
    for (const side of moves.split(' ')) run.step([`MOVE_${side}`])
    tally.add(run)
    return tally.repeats
  }
  const counts = [repeatsAfter('LEFT RIGHT'), repeatsAfter('RIGHT LEFT'), repeatsAfter('LEFT RIGHT', true)]
  expect([...counts, repeatsAfter('LEFT RIGHT')]).toEqual([0, 0, 0, 1])
})
