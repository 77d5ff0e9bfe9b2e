import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isMouthOpen } from '#shared/games/pacman/pac-man.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { alone, generated, pointOf, Scenario } from './scenario.ts'

function heading(direction, x, y, options) {
  const play = alone(options)
  return play.put(play.pacMan, x, y, direction)
}

describe('moving', () => {
  it.each([
    [1, 80, 90],
    [2, 90, 95],
    [4, 90, 95],
    [5, 100, 100],
    [20, 100, 100],
    [21, 90, 90],
  ])('on level %i is at %i percent, and %i in fright', (level, percent, inFright) => {
    const play = heading('RIGHT', 1, 1, { level })
    expect(play.run(16).pacMan.travelledPixels).toBe(percent / 5)
    play.state.frightTicks = 100
    expect(play.run(16).pacMan.travelledPixels).toBe((percent + inFright) / 5)
  })

  it('stops in the centre of the tile before a wall, and so does the mouth', () => {
    const play = heading('LEFT', 3, 1).run(60)
    expect(play.pacMan).toMatchObject({ x: 12, y: 12, travelledPixels: 16 })
  })

  it('opens and closes the mouth by distance', () => {
    const mouths = Array.from({ length: 24 }, (_, pixels) => (isMouthOpen(pixels) ? '<' : 'o'))
    expect(mouths.join('')).toBe('<<<<<<<<oooo<<<<<<<<oooo')
  })

  it('goes straight on when a turn is refused', () => {
    expect(heading('RIGHT', 2, 1).run(10, 'UP').pacMan).toMatchObject({ x: 30, y: 12, direction: 'RIGHT' })
  })

  it('reverses at once', () => {
    expect(heading('RIGHT', 3, 1).run(3).run(1, 'LEFT').pacMan.x).toBe(30)
  })

  it('cuts a corner diagonally, and eats its dot', () => {
    const play = heading('RIGHT', 5, 1).withDots([6, 1])
    const path = Array.from({ length: 10 }, () => `${play.run(1, 'DOWN').pacMan.x},${play.pacMan.y}`)
    expect(path.slice(3).join(' ')).toBe('48,12 48,12 49,13 50,14 51,15 52,16 52,17')
    expect(play.state.score).toBe(10)
  })

  it('can still turn just past the centre', () => {
    expect(heading('RIGHT', 6, 1).run(3).run(3, 'DOWN').pacMan).toMatchObject({ x: 52, y: 15 })
  })

  it('wraps through the tunnel', () => {
    expect(pointOf(heading('LEFT', 0, 6).run(8).pacMan)).toEqual([19, 6])
  })

  it('begins in the middle of a mirrored maze', () => {
    expect(new Scenario({}, generated({}, 1)).pacMan).toMatchObject({ x: 112, y: 188, direction: 'LEFT' })
  })
})

describe('an early turn', () => {
  const turns = (fromX, options) => heading('RIGHT', fromX, 1, options).run(1, 'DOWN').run(45).pacMan.y > 12

  it('is made if it was tapped a tile before, and forgotten if two', () => {
    expect([turns(5), turns(4)]).toEqual([true, false])
  })

  it('keeps trying while it is held', () => {
    expect(pointOf(heading('RIGHT', 2, 1).run(120, 'DOWN').pacMan)).toEqual([6, 11])
  })

  it('can be remembered up to the next junction, and no further', () => {
    expect(turns(2, { turnMemory: 'junction' })).toBe(true)
    const play = heading('RIGHT', 11, 3, { turnMemory: 'junction' })
    play.put(play.pacMan, 8, 11, 'RIGHT').run(1, 'DOWN').run(50)
    expect(play.pacMan.turn.wanted).toBeNull()
  })

  it('can be asked for before play begins', () => {
    const play = alone()
    play.state.phase = 'ready'
    expect(play.run(1, 'RIGHT').run(125).pacMan.direction).toBe('RIGHT')
  })
})

it("keeps his box out of the walls but for a cut corner, whatever is pressed, at a tunnel's mouth too", () => {
  const presses = fc.array(fc.tuple(fc.constantFrom(...STEERING_ACTIONS), fc.integer({ min: 1, max: 9 })), {
    minLength: 60,
    maxLength: 60,
  })
  const starts = fc.constantFrom([0, 6], [19, 6], [6, 6], [6, 3], [1, 1])
  fc.assert(
    fc.property(presses, starts, fc.constantFrom(1, 5), (script, [startX, startY], level) => {
      const play = heading('LEFT', startX, startY, { level })
      const { map } = play.layout
      const isOpen = (x, y) => map.isOpen(play.tileOf({ x: (x + 160) % 160, y }))
      return script.every(([action, ticks]) =>
        Array.from({ length: ticks }).every(() => {
          const { x, y } = play.run(1, action).pacMan
          const [offX, offY] = [Math.abs((x % 8) - 4), Math.abs((y % 8) - 4)]
          if (x < 0 || x >= 160 || !isOpen(x, y)) return false
          if (offX > 0 && offY > 0) return offX + offY <= 4
          return [-4, 3].every((dx) => [-4, 3].every((dy) => isOpen(x + dx, y + dy)))
        }),
      )
    }),
    { seed: 2, numRuns: 300 },
  )
})
