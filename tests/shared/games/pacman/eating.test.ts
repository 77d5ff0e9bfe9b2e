import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { isFrightEnding } from '#shared/games/pacman/ghost-modes.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { alone, generated, MAZE, pointOf, Scenario } from './scenario.ts'

const BLUE = { mode: 'frightened', isBlue: true }

/** Just after an energizer, with Pac-Man out of the way. */
const energized = (options) => new Scenario(options).eat(1, 11).withoutPacMan()

function devour(play, name) {
  play.put(play.pacMan, 9, 11, 'LEFT').put(play.ghost(name), 9, 11, 'LEFT', BLUE).run(1)
  return play.withoutPacMan().until(({ phase }) => phase === 'playing')
}

describe('dots', () => {
  it.each([
    ['a dot', [2, 1], 10, 1],
    ['an energizer', [1, 1], 50, 3],
  ])('%s is eaten as his centre enters its tile, and stalls him', (_, [x, y], points, stall) => {
    const play = alone({ level: 21 }).withDots([x, y])
    play.put(play.pacMan, x + 1, y, 'LEFT').until(({ score }) => score > 0)
    expect([play.state.score, play.pacMan.x]).toEqual([points, x * 8 + 7])
    expect(play.until(() => play.pacMan.x < x * 8 + 7)).toBe(stall + 1)
  })

  it('earn one extra life, at 10,000', () => {
    const play = new Scenario()
    play.state.score = 9980
    expect([2, 3, 4].map((x) => play.eat(x, 1).state.lives)).toEqual([3, 4, 4])
    play.state.score = 19_990
    expect(play.eat(5, 1).state.lives).toBe(4)
  })
})

describe('fright', () => {
  it("lasts as long as the level's table says", () => {
    const lengths = range(22).map((index) =>
      energized({ level: index + 1 }).until((state) => state.frightTicks === 0),
    )
    expect(lengths.map((ticks) => ticks / 60).join('')).toBe('6543252215211311010000')
  })

  it('turns all blue, those in the house too, warns, and ends without turning them round', () => {
    const play = energized()
    expect(play.state.ghosts.map(({ isBlue }) => isBlue)).toEqual([true, true, true, true])
    expect(play.until(isFrightEnding)).toBe(240)
    play.run(119)
    expect(play.run(1).ghost('blinky')).toMatchObject({ mode: 'scatter', isBlue: false, mustReverse: false })
  })

  it.each([1, 19])('turns them round on level %i', (level) => {
    expect(energized({ level }).run(2).ghost('blinky').direction).toBe('RIGHT')
  })

  it('pauses the clock of scatter and chase', () => {
    const play = energized()
    expect(play.until(() => play.ghost('blinky').mode === 'chase')).toBe(360 + 419)
  })

  it('takes random exits', () => {
    const ends = range(12).map((seed) => new Scenario({}, MAZE, seed).eat(1, 11).withoutPacMan().run(200))
    expect(new Set(ends.map((play) => play.tileOf(play.ghost('blinky')))).size).toBeGreaterThan(2)
  })

  it('pays 200, 400, 800 and 1600, and freezes play for a second each time', () => {
    const play = energized()
    expect(['blinky', 'pinky', 'inky', 'clyde'].map((name) => devour(play, name))).toEqual([60, 60, 60, 60])
    expect(play.eventsOf('ghost-eaten').map(({ points }) => points)).toEqual([200, 400, 800, 1600])
    expect(play.state.frightTicks).toBe(356)
  })

  it('starts again with a second energizer, as does the ladder, and still ends', () => {
    const play = energized().run(100)
    devour(play, 'blinky')
    play.eat(18, 11)
    expect(play.ghost('blinky')).toMatchObject({ mode: 'eaten', isBlue: false })
    devour(play, 'pinky')
    expect(play.eventsOf('ghost-eaten').map(({ points }) => points)).toEqual([200, 200])
    expect(play.until(({ ghosts }) => ghosts.every(({ isBlue }) => !isBlue))).toBe(359)
  })

  it('is over for a ghost that has revived', () => {
    const play = energized()
    devour(play, 'blinky')
    play.until(() => play.ghost('blinky').mode === 'scatter')
    expect(play.state.frightTicks).toBeGreaterThan(0)
    expect(play.ghost('blinky').isBlue).toBe(false)
  })
})

describe('meeting a ghost head-on', () => {
  it.each([
    ['in a corridor', 1, 56, 96],
    ['across the ends of the tunnel', 6, 140, 20],
  ])('cannot be slipped through %s, at any offset or speed', (_, row, pacManX, ghostX) => {
    for (const level of [1, 2, 5]) {
      for (const offset of range(64)) {
        for (const look of [{ mode: 'chase' }, BLUE]) {
          const play = new Scenario({ level }).withGhosts(1).withDots()
          play.put(play.pacMan, 0, row, 'RIGHT', { x: pacManX + (offset % 8) })
          play.put(play.ghost('blinky'), 0, row, 'LEFT', {
            x: ghostX + (offset >> 3),
            carry: offset,
            ...look,
          })
          play.until(({ phase }) => phase !== 'playing', 'NONE', 40)
          expect(play.state.phase).toBe(look === BLUE ? 'frozen' : 'dying')
        }
      }
    }
  })

  it('does nothing if it is only eyes', () => {
    const play = new Scenario().withGhosts(1)
    play.put(play.pacMan, 7, 9, 'LEFT').put(play.ghost('blinky'), 7, 9, 'LEFT', { mode: 'eaten' })
    expect(play.run(10).state.phase).toBe('playing')
  })
})

describe('eyes', () => {
  const mazes = ALGORITHM_IDS.flatMap((algorithm, index) => [
    { algorithm },
    { algorithm, style: 'labyrinth', size: `${15 + index}x17` },
  ])

  it.each(mazes)('get home from every tile by a shortest path: %j', (options) => {
    const play = new Scenario(options, generated(options, 5)).withGhosts(1).withoutPacMan()
    const { map, house } = play.layout
    const ghost = play.ghost('blinky')
    const detours = map.openTiles.map((tile) => {
      play.put(ghost, ...map.pointOf(tile), map.exits(tile)[0], { mode: 'eaten' })
      const ticks = play.until(() => ghost.mode === 'leaving')
      return ticks - (house.distances[tile] * 8 + house.centre.y - house.doorstep.y) / 2
    })
    expect(Math.max(...detours)).toBeLessThanOrEqual(2)
  })

  it('get home if the ghost was eaten in the doorway', () => {
    const play = energized()
    const pinky = play.ghost('pinky')
    play.put(play.ghost('blinky'), 1, 9, 'RIGHT').until(() => pointOf(pinky)[1] === 3)
    play.put(play.pacMan, 10, 3, 'UP').run(1).withoutPacMan()
    expect(pinky.mode).toBe('eaten')
    expect(play.until(() => pinky.mode === 'leaving')).toBeLessThan(80)
  })
})

describe('fruit', () => {
  it('appears at 29% and 70% of the dots, for 9 to 10 seconds', () => {
    const play = new Scenario({}, generated({}, 1)).withGhosts(0)
    const { map, dots } = play.layout
    const percents = []
    for (const tile of dots.slice(1)) {
      if (play.eat(...map.pointOf(tile)).state.fruitTicks === 0) continue
      percents.push(Math.floor(100 - (100 * play.state.dotsLeft) / dots.length))
      const ticks = 1 + play.withoutPacMan().until(({ fruitTicks }) => fruitTicks === 0)
      expect(Math.abs(ticks - 570)).toBeLessThanOrEqual(30)
    }
    expect(percents).toEqual([29, 70])
  })

  it('lies below the house, and is worth more on later levels', () => {
    const points = range(14).map((index) => {
      const play = alone({ level: index + 1 })
      play.state.fruitTicks = 100
      return play.put(play.pacMan, 7, 9, 'RIGHT').run(30).state.score
    })
    expect(points).toEqual([100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000])
  })
})
