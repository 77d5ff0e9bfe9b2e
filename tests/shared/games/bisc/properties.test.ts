import fc from 'fast-check'
import { expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { enclosedBy } from '#shared/games/bisc/enclosure.ts'
import { classic } from '#shared/games/bisc/modes.ts'
import { WINNER_RULES } from '#shared/games/bisc/options.ts'
import { cellOf, FREE, type State } from '#shared/games/bisc/state.ts'
import { arena, play } from './scenario.ts'

const SIZE = 8
const SEEDED = { seed: 1, numRuns: 400 }

/** Land is scattered and heads are close, so captures, ties and crashes come thick and fast. */
const melees = fc
  .record({
    land: fc.array(fc.constantFrom('.', 'a', 'a', 'b', 'b', 'c'), {
      minLength: SIZE ** 2,
      maxLength: SIZE ** 2,
    }),
    heads: fc.shuffledSubarray([18, 19, 20, 21, 26, 27, 28, 29, 34, 35, 36, 37], {
      minLength: 3,
      maxLength: 3,
    }),
    routes: fc.array(fc.stringMatching(/^[ULDR]{12}$/), { minLength: 3, maxLength: 3 }),
    winner: fc.constantFrom(...WINNER_RULES),
  })
  .map(({ land, heads, routes, winner }) => {
    const marks = land.map((mark, cell) => 'ABC'[heads.indexOf(cell)] ?? mark).join('')
    return { picture: marks.replace(/.{8}/g, '$& '), routes, winner }
  })

function referenceCapture(state: State, seat: number) {
  const isTheirs = (cell: number) => state.owners[cell] === seat || state.players[seat]!.trail.includes(cell)
  const reached = new Set<string>()
  const flood = (x: number, y: number) => {
    if (x < -1 || y < -1 || x > SIZE || y > SIZE || reached.has(`${x},${y}`)) return
    if (x >= 0 && y >= 0 && x < SIZE && y < SIZE && isTheirs(y * SIZE + x)) return
    reached.add(`${x},${y}`)
    flood(x + 1, y)
    flood(x - 1, y)
    flood(x, y + 1)
    flood(x, y - 1)
  }
  flood(-1, -1)
  const isMissed = (cell: number) => !reached.has(`${cell % SIZE},${Math.floor(cell / SIZE)}`)
  return range(SIZE ** 2).filter((cell) => isMissed(cell) && state.owners[cell] !== seat)
}

it('captures what a plain flood fill misses', () => {
  const trails = fc.subarray(range(SIZE ** 2))
  fc.assert(
    fc.property(melees, trails, ({ picture }, trail) => {
      const state = arena(picture)
      state.players[0]!.trail = trail.filter((cell) => state.owners[cell] !== 0)
      expect(enclosedBy(state, 0)).toEqual(referenceCapture(state, 0))
    }),
    SEEDED,
  )
})

it('swaps the result when the seats are swapped', () => {
  const orders = fc.shuffledSubarray([0, 1, 2], { minLength: 3 })
  fc.assert(
    fc.property(melees, orders, ({ picture, routes, winner }, order) => {
      // Seat `seat` of the swapped round is seat `order[seat]` of the plain one.
      const rename = (letters: string) => (letter: string) => letters[order.indexOf(letters.indexOf(letter))]!
      const plain = arena(picture, { winner })
      const swapped = arena(picture.replace(/[abc]/g, rename('abc')).replace(/[ABC]/g, rename('ABC')), {
        winner,
      })
      play(plain, ...routes)
      play(swapped, ...order.map((seat) => routes[seat]!))

      const summary = (state: State, seat: number) => {
        const { x, y, trail, score, out } = state.players[seat]!
        const land = state.owners.map((owner) => owner === seat)
        return {
          x,
          y,
          trail,
          score,
          land,
          cause: out?.cause,
          hasWon: classic.standing(state).winner === seat,
        }
      }
      expect(range(3).map((seat) => summary(swapped, seat))).toEqual(
        order.map((seat) => summary(plain, seat)),
      )
    }),
    SEEDED,
  )
})

it('keeps scores equal to land, and trails apart, off their own land and under their heads', () => {
  fc.assert(
    fc.property(melees, ({ picture, routes, winner }) => {
      const state = arena(picture, { winner })
      for (const step of range(routes[0]!.length)) {
        play(state, ...routes.map((route) => route[step]!))
        const trails = state.players.flatMap((player) => player.trail)
        expect(new Set(trails).size).toBe(trails.length)
        state.players.forEach((player, seat) => {
          const isTheirs = (cell: number) => (state.owners[cell] ?? FREE) === seat
          const head = cellOf(state, player)
          expect(range(SIZE ** 2).filter(isTheirs).length).toBe(player.out ? 0 : player.score)
          expect(player.trail.some(isTheirs)).toBe(false)
          expect(player.trail.at(-1)).toBe(player.out || isTheirs(head) ? undefined : head)
        })
      }
    }),
    SEEDED,
  )
})
