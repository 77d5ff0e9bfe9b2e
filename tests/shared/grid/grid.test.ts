import { describe, expect, it, vi } from 'vitest'
import { cachedByRows } from '#shared/grid/board-cache.ts'
import { distancesFrom, distancesTo, downhill, floodFill, UNREACHABLE } from '#shared/grid/distances.ts'
import { bestMove } from '#shared/grid/search.ts'
import { BLOCKED, TileMap } from '#shared/grid/tile-map.ts'
import { ageTurn, askTurn, emptyTurnBuffer } from '#shared/grid/turn-buffer.ts'

// oxfmt-ignore
const ROWS = [
  '#.#####',
  '...#...',
  '#.###.#',
  '###.###',
]
const map = new TileMap(ROWS, '.')
const tile = (x, y) => map.tileAt(x, y)

describe('a tile map', () => {
  it('joins the ends of a row, but not the top and the bottom', () => {
    expect(map.neighbour(tile(0, 1), 'LEFT')).toBe(tile(6, 1))
    expect(map.neighbour(tile(6, 1), 'RIGHT')).toBe(tile(0, 1))
    expect(map.neighbour(tile(1, 0), 'UP')).toBe(BLOCKED)
    expect(map.exits(tile(3, 3))).toEqual([])
  })

  it('offers the way back only in a dead end', () => {
    expect(map.onwardExits(tile(1, 1), 'RIGHT')).toEqual(['UP', 'DOWN', 'RIGHT'])
    expect(map.onwardExits(tile(2, 1), 'RIGHT')).toEqual(['LEFT'])
  })
})

describe('distances', () => {
  it('run through the tunnel', () => {
    const distances = distancesTo(map, tile(4, 1))
    expect(distances[tile(2, 1)]).toBe(5)
    expect(distances[tile(3, 3)]).toBe(UNREACHABLE)
    expect(downhill(map, distances, tile(1, 1))).toBe('LEFT')
  })

  it('count from the nearest start', () => {
    expect(distancesFrom(map, [tile(2, 1), tile(4, 1)])[tile(6, 1)]).toBe(2)
  })

  it('fill what can be reached', () => {
    expect(floodFill(map, tile(1, 0))).toEqual(map.openTiles.filter((open) => open !== tile(3, 3)))
  })
})

it('derives from a board once, however often it is cloned', () => {
  const derive = vi.fn((rows) => new TileMap(rows, '.'))
  const mapOf = cachedByRows(derive)
  expect(mapOf(structuredClone(ROWS))).toBe(mapOf(ROWS))
  expect(mapOf(ROWS.toReversed())).not.toBe(mapOf(ROWS))
  expect(derive).toHaveBeenCalledTimes(2)
})

it.each([
  ['tile', ['UP', null, null, null]],
  ['junction', ['UP', 'UP', 'UP', null]],
])('keeps a turn through the next %s', (memory, expected) => {
  const buffer = emptyTurnBuffer()
  askTurn(buffer, 'UP')
  const kept = [true, false, false, true].map((leftJunction) => {
    askTurn(buffer, 'NONE')
    ageTurn(buffer, memory, leftJunction)
    return buffer.wanted
  })
  expect(kept).toEqual(expected)
})

describe('the search', () => {
  const values = { a: 9, aa: 10, ab: 10, b: 0, ba: 1, bb: 2, bbb: 3 }
  const rules = {
    moves: (line) => (line.length < 3 ? ['a', 'b'] : []),
    play: (line, move) => line + move,
    value: (line) => values[line] ?? -5,
  }

  it('takes the bait when it looks no further', () => {
    expect(bestMove(rules, '', { depth: 2, width: 1 })).toBe('a')
  })

  it('sees a trap, even with the narrowest beam and when the lines end early', () => {
    expect(bestMove(rules, '', { depth: 6, width: 1 })).toBe('b')
  })
})
