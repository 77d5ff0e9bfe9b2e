import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { plannedPath } from '#shared/games/pacman/plans.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import { targetOf } from '#shared/games/pacman/targets.ts'
import { OPPOSITE } from '#shared/grid/direction.ts'
import { generated, pointOf, Scenario } from './scenario.ts'

function targets(play, mode) {
  return play.state.ghosts.map((ghost) =>
    Object.values(targetOf(play.state, play.layout, { ...ghost, mode })),
  )
}

function blinkyAlone(options) {
  const play = new Scenario(options).withGhosts(1).withDots().withoutPacMan()
  return Object.assign(play, { blinky: play.ghost('blinky') })
}

describe('targets', () => {
  it('are the four corners in scatter', () => {
    expect(targets(new Scenario(), 'scatter').join(' ')).toBe('19,0 0,0 19,12 0,12')
  })

  it.each([
    ['RIGHT', false, '13,10 17,10 26,17'],
    ['UP', false, '13,10 13,6 22,13'],
    ['UP', true, '13,10 9,6 18,13'],
    ['DOWN', true, '13,10 13,14 22,21'],
  ])('follow Pac-Man as he faces %s (overflow bug: %s)', (direction, overflowBug, expected) => {
    const play = new Scenario({ overflowBug })
    play.put(play.pacMan, 13, 10, direction).put(play.ghost('blinky'), 4, 3, 'LEFT')
    expect(targets(play, 'chase').slice(0, 3).join(' ')).toBe(expected)
  })

  it('send Clyde to his corner within 8 tiles of Pac-Man', () => {
    const play = new Scenario()
    const from = (x) =>
      targets(play.put(play.pacMan, 2, 1, 'LEFT').put(play.ghost('clyde'), x, 1, 'LEFT'), 'chase')[3]
    expect([from(10), from(9)].join(' ')).toBe('2,1 0,12')
  })
})

describe('steering', () => {
  it.each([
    ['RIGHT', [7, 2], 'UP'],
    ['RIGHT', [7, 4], 'DOWN'],
    ['LEFT', [5, 4], 'LEFT'],
    ['RIGHT', [9, 3], 'RIGHT'],
    ['RIGHT', [1, 3], 'UP'],
  ])(
    'heading %s for %j goes %s: nearest, ties up, left, down, right, and never back',
    (heading, [x, y], exit) => {
      const play = blinkyAlone()
      play.put(play.pacMan, x, y, 'UP', { stallTicks: 9 }).put(play.blinky, 6, 3, heading, { mode: 'chase' })
      expect(play.run(2).blinky.direction).toBe(exit)
    },
  )

  it('follows the planned path', () => {
    for (const seed of range(5)) {
      const play = new Scenario({}, generated({}, seed)).withGhosts(1).withoutPacMan()
      const blinky = play.run(seed * 7).ghost('blinky')
      const plan = plannedPath(play.state, blinky)
      const passed = new Set()
      play.until(() => {
        if (blinky.x % 8 === 4 && blinky.y % 8 === 4) passed.add(play.tileOf(blinky))
        return passed.size === plan.length
      })
      expect(plan.length).toBeGreaterThan(15)
      expect([...passed]).toEqual(plan)
    }
  })
})

describe('speed', () => {
  function percent(level, arrange, [x, y] = [7, 1]) {
    const play = blinkyAlone({ level })
    play.put(play.blinky, x, y, 'RIGHT')
    arrange?.(play.state, play.blinky)
    return (play.run(16).blinky.x - (x * 8 + 4)) * 5
  }
  const withDotsLeft = (count) => (state) => (state.dotsLeft = count)

  it.each([
    [1, 20, [75, 50, 40, 75, 80, 80, 85]],
    [2, 30, [85, 55, 45, 85, 90, 90, 95]],
    [5, 40, [95, 60, 50, 95, 100, 100, 105]],
    [18, 100, [95, 60, 50, 95, 100, 100, 105]],
  ])('on level %i, with Elroy from %i dots', (level, dots, expected) => {
    expect([
      percent(level),
      percent(level, (_, ghost) => (ghost.mode = 'frightened')),
      percent(level, undefined, [1, 6]),
      ...[dots + 1, dots, dots / 2 + 1, dots / 2].map((left) => percent(level, withDotsLeft(left))),
    ]).toEqual(expected)
  })

  it('is 2 px a tick for eyes, in a tunnel too', () => {
    expect(percent(1, (_, ghost) => (ghost.mode = 'eaten'), [1, 6])).toBe(160)
  })

  it('is half a pixel a tick in the house', () => {
    const play = new Scenario()
    const { y } = play.ghost('pinky')
    expect(y - play.run(20).ghost('pinky').y).toBe(10)
  })
})

describe('scatter and chase', () => {
  it.each([
    [1, [420, 1200, 420, 1200, 300, 1200, 300]],
    [2, [420, 1200, 420, 1200, 300, 61_980, 1]],
    [5, [300, 1200, 300, 1200, 300, 62_220, 1]],
  ])('take turns on level %i, then it is chase for good', (level, expected) => {
    const play = blinkyAlone({ level })
    const lengths = expected.map(() => {
      const { mode } = play.blinky
      return play.until(() => play.blinky.mode !== mode, 'NONE', 70_000)
    })
    expect(lengths).toEqual(expected)
    expect(() => play.until(() => play.blinky.mode !== 'chase')).toThrow('did not happen')
  })

  it('turn the ghosts round at a switch, wherever they are in a tile, and at no other time', () => {
    for (const offset of range(8)) {
      const play = blinkyAlone()
      play.blinky.x += offset
      const reversals = range(1700).filter(() => {
        const { direction } = play.blinky
        return play.run(1).blinky.direction === OPPOSITE[direction]
      })
      expect(reversals.map((tick) => Math.round(tick / 60))).toEqual([7, 27])
    }
  })
})

describe('Cruise Elroy', () => {
  const blinkyTarget = (play) => targetOf(play.state, play.layout, play.ghost('blinky'))

  it('chases in scatter, but after a death not until Clyde is out', () => {
    const play = new Scenario()
    play.state.dotsLeft = 20
    expect(blinkyTarget(play)).toEqual({ x: 10, y: 11 })
    play.state.dotsSinceDeath = 0
    expect(blinkyTarget(play)).toEqual({ x: 19, y: 0 })
    play.ghost('clyde').mode = 'leaving'
    expect(blinkyTarget(play)).toEqual({ x: 10, y: 11 })
  })
})

describe('the house', () => {
  /** How many dots had been eaten when Pinky, Inky and Clyde were let out. */
  function dotsAtRelease(level, dotsSinceDeath) {
    const play = new Scenario({ level }, generated({}, 3))
    const { map, dots, energizers } = play.layout
    play.state.dotsSinceDeath = dotsSinceDeath
    const released = []
    for (const [eaten, tile] of dots.filter((dot) => !energizers.includes(dot)).entries()) {
      play.withoutPacMan().run(3)
      for (const name of GHOST_NAMES.slice(released.length + 1)) {
        if (play.ghost(name).mode !== 'house') released.push(eaten)
      }
      for (const ghost of play.state.ghosts)
        if (ghost.mode !== 'house') play.put(ghost, 1, 29, 'UP', { mode: 'chase' })
      if (released.length === 3) break
      play.eat(...map.pointOf(tile))
    }
    return released
  }

  it.each([
    [1, null, [0, 30, 90]],
    [2, null, [0, 0, 50]],
    [3, null, [0, 0, 0]],
    [1, 0, [7, 17, 32]],
  ])('lets them out by dots on level %i (dots since a death: %s)', (level, dotsSinceDeath, expected) => {
    expect(dotsAtRelease(level, dotsSinceDeath)).toEqual(expected)
  })

  it.each([
    [4, 240],
    [5, 180],
  ])('on level %i lets the next out after %i ticks with no dot', (level, ticks) => {
    const play = new Scenario({ level }).withoutPacMan()
    play.state.dotsSinceDeath = 0
    const waits = GHOST_NAMES.slice(1).map((name) => play.until(() => play.ghost(name).mode !== 'house'))
    expect(waits).toEqual([ticks, ticks, ticks])
  })

  it('seats Blinky over the door, then Pinky in the middle, Inky left and Clyde right', () => {
    const { ghosts } = new Scenario({}, generated({}, 1)).state
    expect(ghosts.map(({ x, y }) => [x, y]).join(' ')).toBe('112,92 112,116 96,116 128,116')
  })

  it.each(['15x15', '16x16', '25x25'])('is left by its door in a labyrinth of %s', (size) => {
    const options = { style: 'labyrinth', size, level: 3 }
    const play = new Scenario(options, generated(options, 1))
    play.pacMan.stallTicks = 9999
    for (const ghost of play.state.ghosts.slice(1)) {
      play.until(() => {
        const [x, y] = pointOf(ghost)
        expect(play.state.maze[y][x]).not.toBe('#')
        return ghost.mode === 'scatter'
      })
    }
  })
})
