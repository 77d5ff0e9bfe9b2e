import { describe, expect, it } from 'vitest'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/pacman/game.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { SWEEP_TICKS } from '#shared/games/pacman/sprint/carving.ts'
import { sprint as mode } from '#shared/games/pacman/sprint/mode.ts'
import { TileMap, tilesMarked } from '#shared/grid/tile-map.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { generated, MAZE, Scenario } from './scenario.ts'
import { beginCarving, sprintFaults } from './sprint-faults.ts'

const OPTIONS = { mode: 'sprint' }
const BOARD = generated(OPTIONS, 1)
const sprint = () => new Scenario(OPTIONS, BOARD)

const halfOf = (maze, side) => maze.map((row) => (side === 0 ? row.slice(0, 17) : row.slice(18)))
const wallsOf = (maze, side) => halfOf(maze, side).join().replace(/[.o]/g, '_')

/** Of the marks on a half. */
function pointsOf({ layout: { map } }, marks, side) {
  const points = tilesMarked(BOARD, marks).map((tile) => map.pointOf(tile))
  return points.filter(([x]) => Number(x > 17) === side)
}

function eatGhost(play, name) {
  play.put(play.pacMan, 17, 4, 'UP').put(play.ghost(name), 17, 4, 'UP', { mode: 'frightened', isBlue: true })
  return play.run(1).eventsOf('ghost-eaten').at(-1).points
}

it.each(ALGORITHM_IDS)('%s lays one unbroken path, with an energizer, on each half', (algorithm) => {
  const board = mode.boards.schema.parse(
    mode.boards.make(game.schemas.options.parse({ ...OPTIONS, algorithm }), 3, 20),
  )
  for (const side of [0, 1]) {
    const half = halfOf(board, side).map((row) => `${row}#`)
    const path = new TileMap(half, '.o')
    expect(path.openTiles.length).toBeGreaterThan(30)
    expect(path.openTiles.filter((tile) => path.exits(tile).length < 2).length).toBeLessThanOrEqual(2)
    expect(half.join()).toContain('o')
  }
})

it('refuses a board of another shape', () => {
  expect(() => new Scenario(OPTIONS, MAZE)).toThrow('A maze for Sprint is 35x27')
})

describe('a cleared half', () => {
  it('puts a fruit on the other, which has it carved anew while play goes on', () => {
    const play = sprint().withGhosts(0)
    for (const point of pointsOf(play, '.o', 0)) play.eat(...point)
    expect(mode.scene(play.state, 0).fruits).toEqual([{ name: 'cherries', tile: [27, 13] }])
    expect(mode.boards.awaited(play.state)).toBeUndefined()

    play.eat(27, 13)
    expect(mode.boards.awaited(play.state)).toBe(2)
    const board = mode.boards.make(play.state.options, 1, 2)
    mode.boards.take(play.state, board)
    // A view that joins in mid-sweep, after a seek or Continue, needs both levels for its colours.
    expect(play.state.sprint.halves[0]).toMatchObject({ level: 2, oldLevel: 1 })
    play.until(({ sprint: { halves } }) => halves[0].goal === null)
    expect(halfOf(play.state.maze, 0)).toEqual(halfOf(board, 0))
    expect(wallsOf(play.state.maze, 0)).not.toBe(wallsOf(BOARD, 0))
    expect(halfOf(play.state.maze, 1)).toEqual(halfOf(BOARD, 1))
    expect(play.state.phase).toBe('playing')
    expect(mode.scene(play.state, 0).fruits).toEqual([])
  })

  it('builds no wall near Pac-Man until he has gone', () => {
    const play = sprint().withGhosts(0)
    beginCarving(play.state, 0)
    for (let tick = 0; tick < 3 * SWEEP_TICKS; tick++) play.put(play.pacMan, 7, 13, 'UP').run(1)
    const { goal } = play.state.sprint.halves[0]
    expect(wallsOf(play.state.maze, 0)).not.toBe(wallsOf(goal, 0))
    play.put(play.pacMan, 27, 13, 'UP').run(1)
    expect(wallsOf(play.state.maze, 0)).toBe(wallsOf(goal, 0))
  })

  it('is sound after every change, with ghosts about and both halves being carved', () => {
    const play = new Scenario({ ...OPTIONS, algorithm: 'mixed' }, BOARD)
    const bot = mode.bots.greedy.create(0, 1)
    for (let tick = 0; tick < 1500; tick++) {
      const {
        maze,
        sprint: { halves },
      } = play.state
      const side = (tick / 50) % 2
      if (tick % 50 === 0 && halves[side].status !== 'digging') beginCarving(play.state, side)
      play.run(1, bot.act(play.state))
      if (play.state.maze !== maze) expect(sprintFaults(play.state)).toEqual([])
    }
    expect(play.eventsOf('wall-built').length).toBeGreaterThan(100)
  })
})

describe('the pace', () => {
  it('rises every 15 seconds to 8, and a death takes 3 off it and costs no life', () => {
    const play = sprint().withGhosts(1).withoutPacMan()
    expect(play.until(({ sprint: { pace } }) => pace === 2)).toBe(900)
    expect(play.run(8 * 900).state.sprint.pace).toBe(8)
    play.put(play.pacMan, 17, 4, 'UP').put(play.ghost('blinky'), 17, 4, 'UP').run(1)
    expect(play.state.sprint).toMatchObject({ pace: 5, deaths: [8100] })
    expect(play.until(({ phase }) => phase === 'playing')).toBeLessThan(180)
  })

  it('multiplies a dot, as does a streak, which a stop at a wall ends', () => {
    const play = sprint().withGhosts(0)
    const [first, second] = pointsOf(play, '.', 0)
    Object.assign(play.state.sprint, { pace: 3, streak: 40 })
    expect(play.eat(...first).state.score).toBe(90)
    play.put(play.pacMan, 17, 1, 'UP').run(3)
    expect(play.state.sprint.streak).toBe(41)
    expect(play.run(1).eventsOf('streak-broken')).toHaveLength(1)
    expect(play.eat(...second).state.score).toBe(90 + 30)
  })
})

it('keeps the ladder through chained energizers, and starts it again after a gap', () => {
  const ladder = (gapTicks) => {
    const play = sprint()
    play.eat(...pointsOf(play, 'o', 0)[0])
    const points = ['blinky', 'pinky', 'inky', 'clyde'].map((name) => eatGhost(play, name))
    play.withoutPacMan().run(gapTicks).withGhosts(1).put(play.ghost('blinky'), 17, 1, 'LEFT')
    play.eat(...pointsOf(play, 'o', 1)[0])
    return [...points, eatGhost(play, 'blinky')]
  }
  expect(ladder(300)).toEqual([200, 400, 800, 1600, 2000])
  expect(ladder(500).at(-1)).toBe(200)
})

it('ends after five minutes, with the score noted all the way', () => {
  const { state, tick } = playBots(game, { options: OPTIONS, seed: 2, bots: ['greedy'] })
  expect(tick).toBe(120 + 5 * 60 * 60)
  expect(state.level).toBeGreaterThan(15)
  expect(state.sprint.history).toHaveLength(61)
  expect(state.sprint.history.at(-1)).toBe(state.score)
})

it('is played by the lookahead bot, whatever the options for the regular game say', () => {
  const options = { ...OPTIONS, style: 'labyrinth', level: 9 }
  const { state } = playBots(game, { options, seed: 2, bots: ['lookahead'], maxTicks: 2500 })
  expect(layoutOf(state.maze).map.width).toBe(35)
  expect(state.level).toBeGreaterThan(2)
  expect(state.level).toBeLessThan(9)
})
