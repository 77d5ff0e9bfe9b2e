import { describe, expect, it } from 'vitest'
import { elroyStage } from '#shared/games/pacman/elroy.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import { distancesTo } from '#shared/grid/distances.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { generated, Scenario } from './scenario.ts'

function labyrinth(size, algorithm = 'backtracker') {
  const options = { style: 'labyrinth', size, algorithm }
  return new Scenario(options, generated(options, 11))
}

it.each(ALGORITHM_IDS)(
  'no ghost gets stuck behind the walls of %s: each closes in on one who stands still',
  (algorithm) => {
    for (const [index, name] of GHOST_NAMES.entries()) {
      const play = labyrinth('31x25', algorithm).withDots()
      const { map, cornerPassages } = play.layout
      const ghost = play.ghost(name)
      const hideout = cornerPassages[3 - index]
      play.put(play.pacMan, ...map.pointOf(hideout), 'UP', { stallTicks: 99_999 })
      play.put(ghost, ...map.pointOf(cornerPassages[index]), 'UP', { mode: 'chase' })
      // Chase for good, with the others kept at home.
      Object.assign(play.state, { wave: 7, dotsSinceDeath: -1, ticksWithoutDot: -99_999 })
      if (name !== 'blinky') Object.assign(play.ghost('blinky'), play.layout.house.centre, { mode: 'house' })
      const gap = () =>
        name === 'clyde'
          ? Math.sqrt(map.squaredDistance(play.tileOf(ghost), ...map.pointOf(hideout)))
          : distancesTo(map, hideout)[play.tileOf(ghost)]
      expect(play.until(() => gap() <= 8, 'NONE', 10_000)).toBeLessThan(map.openTiles.length * 9)
    }
  },
)

describe('in the largest labyrinth', () => {
  const shareLeftAtElroy = (play) => {
    const { state, layout } = play
    while (elroyStage(state, layout, play.ghost('blinky')) === 0) state.dotsLeft--
    return state.dotsLeft / layout.dots.length
  }

  it("Elroy starts at the arcade's share of the dots, as in the smallest", () => {
    expect(shareLeftAtElroy(labyrinth('101x101'))).toBeCloseTo(20 / 244, 2)
    expect(shareLeftAtElroy(labyrinth('15x15'))).toBeCloseTo(20 / 244, 1)
  })

  it('fright lasts longer, and in a small one no shorter', () => {
    const frightSeconds = (size) => Math.round(labyrinth(size).eat(1, 1).state.frightTicks / 60)
    expect([frightSeconds('101x101'), frightSeconds('15x15')]).toEqual([27, 6])
  })

  it('a fruit waits long enough to be walked to', () => {
    const play = labyrinth('101x101')
    const { map, dots, fruit } = play.layout
    play.state.dotsLeft = dots.length - Math.ceil(dots.length * 0.29) + 1
    const walk = distancesTo(map, play.tileOf(fruit))[map.tileAt(99, 99)]
    expect(walk).toBeGreaterThan(100)
    expect(play.eat(99, 99).state.fruitTicks).toBeGreaterThanOrEqual(539 + walk * 9)
  })
})
