import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { recordingSchema } from '#shared/engine/recording.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/pacman/game.ts'
import { levelRules } from '#shared/games/pacman/levels.ts'
import { algorithmOf } from '#shared/games/pacman/mazes.ts'
import { regular } from '#shared/games/pacman/modes.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { generated, MAZE, optionsOf, Scenario } from './scenario.ts'

function die(play) {
  play.state.phase = 'playing'
  play
    .put(play.pacMan, 9, 11, 'LEFT')
    .put(play.ghost('blinky'), 9, 11, 'LEFT', { mode: 'chase', isBlue: false })
  play.run(1).until(({ phase }) => phase !== 'dying')
  return play
}

function cleared(level) {
  const play = new Scenario({ level })
  play.state.dotsLeft = 1
  play.eat(2, 1).until(({ phase }) => phase !== 'cleared', 'LEFT')
  return play
}

describe('a death', () => {
  it('keeps the dots, and starts the clock and the places again', () => {
    const play = new Scenario().eat(2, 1).withoutPacMan().run(500)
    const { dotsLeft } = play.state
    const { ghosts, pacMan } = new Scenario().state
    expect(die(play).state).toMatchObject({
      phase: 'ready',
      lives: 2,
      wave: 0,
      waveTicks: 0,
      dotsLeft,
      ghosts,
      pacMan,
    })
  })

  it('ends the game the third time, unless lives are endless', () => {
    const statusAfterThree = (options) => regular.standing(die(die(die(new Scenario(options)))).state).status
    expect([statusAfterThree(), statusAfterThree({ endlessLives: true })]).toEqual([
      'GAME_OVER',
      'GAME_ALIVE',
    ])
  })
})

describe('a cleared level', () => {
  it('leads to the next, for ever', () => {
    expect([1, 999].map((level) => regular.boards.awaited(cleared(level).state))).toEqual([2, 1000])
  })

  it('has an interlude after 2, 5 and 9', () => {
    expect(range(14).filter((level) => level > 0 && cleared(level).state.phase === 'interlude')).toEqual([
      2, 5, 9,
    ])
  })

  it('lets a new press skip the interlude, but not a key that is still held', () => {
    const hasEnded = ({ phase }) => phase === 'waiting'
    expect(cleared(2).until(hasEnded, 'LEFT')).toBe(480)
    expect(cleared(2).run(30).until(hasEnded, 'UP')).toBe(1)
  })
})

it("gives Elroy the level's number of dots", () => {
  expect(range(20).map((index) => levelRules(index + 1).elroyDots)).toEqual([
    20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120,
  ])
})

describe('options', () => {
  it.each(['14x15', '15x102', '31', 'big', 40, '0x0'])('refuse the size %s with the limits', (size) => {
    expect(game.schemas.options.safeParse({ size }).error.message).toContain('from 15x15 to 101x101')
  })

  it.each(['40x31', '40X31', ' 040 × 031'])('read the size %s', (size) => {
    expect(optionsOf({ size }).size).toBe('40x31')
  })

  it.each([
    [{ algorithm: 'prim', turnMemory: 'junction' }, 'arcade'],
    [{ overflowBug: true }, 'arcade-bug'],
    [{ style: 'labyrinth', size: '15x21', algorithm: 'eller' }, 'labyrinth-15x21-eller'],
    [{ style: 'labyrinth', loops: 'some', algorithm: 'eller' }, 'labyrinth-21x21-eller-some'],
    [{ loops: 'some' }, 'arcade'],
    [{ mode: 'sprint', style: 'labyrinth', overflowBug: true }, 'sprint'],
    [{ level: 2 }, undefined],
    [{ endlessLives: true }, undefined],
    [{ overlay: true }, undefined],
  ])('%j rank on %s', (options, board) => {
    expect(writeLeaderboard(game, optionsOf(options), [])).toBe(board)
  })

  it('mix all eleven algorithms, never the same twice running', () => {
    const order = range(12).map((index) => algorithmOf(optionsOf({ algorithm: 'mixed' }), 7, index + 1))
    expect(order.slice(0, 11).toSorted()).toEqual(ALGORITHM_IDS.toSorted())
    expect(order[11]).not.toBe(order[10])
  })
})

describe('the maze schema', () => {
  const edited = (from, to) => MAZE.join('\n').replace(from, to).split('\n')

  it.each(ALGORITHM_IDS)('accepts what %s makes', (algorithm) => {
    for (const options of [
      {},
      { style: 'labyrinth', size: '15x16' },
      { style: 'labyrinth', size: '40x31' },
    ]) {
      const maze = generated({ algorithm, ...options }, 9)
      expect(regular.boards.schema.parse(maze)).toEqual(maze)
    }
  })

  it.each([
    [[], 'rows of one length'],
    [edited('#o', '#'), 'rows of one length'],
    [edited('P', '_'), 'one start'],
    [edited('.', 'P'), 'one start'],
    [edited(/[.o]/g, '_'), 'a dot'],
    [edited('.', 'o'), 'four energizers'],
    [edited(/H/g, '#'), 'house'],
    [edited('H', '#'), 'house'],
    [edited('--', '##'), 'door'],
    [edited('#--', '---'), 'door'],
    [edited('________', '___##___'), 'door'],
    [edited('#', '.'), 'every corridor'],
    [edited('#', 'x'), 'pattern'],
    [range(102).map(() => '#'), '101'],
  ])('refuses a maze that cannot be played (%#)', (maze, cause) => {
    expect(regular.boards.schema.safeParse(maze).error.message).toContain(cause)
  })
})

it('shows outside bots the maze as it is now', () => {
  const scene = regular.scene(new Scenario().eat(1, 11).state, 0)
  expect(scene.maze[11]).toBe('#_.......__.......o#')
  expect(scene).toMatchObject({ score: 50, fright_frames: 360, fruit: null, pacman: { tile: [1, 11] } })
  expect(scene.ghosts[0]).toMatchObject({ name: 'blinky', mode: 'frightened', edible: true })
})

it('plays the same from the same seed and inputs, and from a state that went through JSON', () => {
  const run = playBots(game, { seed: 4, bots: ['greedy'], maxTicks: 6000 })
  const replay = Run.from(game, run.recording())
  while (replay.tick < replay.length) {
    replay.playBackTo(replay.tick + 500)
    const copy = JSON.parse(JSON.stringify(replay.state))
    expect(copy).toEqual(replay.state)
    replay.state = copy
  }
  expect(run.state.level).toBeGreaterThan(1)
  expect(replay.state).toEqual(run.state)
})

it.each([
  ['arcade', { score: 4840, level: 2, dotsLeft: 72, phaseTicks: 0 }],
  ['labyrinth', { score: 3410, level: 1, dotsLeft: 62, phaseTicks: 0 }],
  ['loops', { score: 11_360, level: 4 }],
  ['sprint', { score: 1_446_840, level: 41 }],
  ['versus', { versus: { scores: [7000, 2100, 5070] }, level: 10 }],
])('plays a recorded %s game to the same end as when it was recorded', (name, end) => {
  const file = new URL(`../../../fixtures/pacman/${name}.json`, import.meta.url)
  const run = Run.from(game, recordingSchema.parse(JSON.parse(readFileSync(file, 'utf8'))))
  run.playBackTo(run.length)
  expect(run.state).toMatchObject({ phase: 'over', ...end })
})
