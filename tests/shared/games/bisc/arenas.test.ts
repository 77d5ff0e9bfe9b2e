import { describe, expect, it } from 'vitest'
import { range, span } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { buildTerrain, startingPlaces } from '#shared/games/bisc/arenas/build.ts'
import { generateLayout } from '#shared/games/bisc/arenas/generate.ts'
import { LAYOUTS, layoutSchema, type Layout } from '#shared/games/bisc/arenas/layouts.ts'
import { BOT_NAMES } from '#shared/games/bisc/bots/index.ts'
import { game } from '#shared/games/bisc/game.ts'
import { ARENAS } from '#shared/games/bisc/options.ts'
import { patchAround } from '#shared/games/bisc/state.ts'
import { floorBeyond, isFloor, runway } from '#shared/games/bisc/terrain.ts'
import { DIRECTIONS } from '#shared/grid/direction.ts'
import { causes, expectLand, played } from './scenario.ts'

describe('terrain', () => {
  it('puts out a head before a wall, and one in a hole', () => {
    const state = played('A#.. Bo.. C... ....', 'R', 'R', 'R')
    expect(causes(state)).toEqual(['wall', 'hole', 'in'])
    expect(state.players.map(({ x }) => x)).toEqual([0, 1, 1])
  })

  it.each([
    ['a wall closes a loop', '#', 'a'],
    ['a hole does not', 'o', '.'],
  ])('%s', (_, mark, inside) => {
    const state = played(`.aaA.... .a...... .${mark}...... .aa..... ........ Bbbbbbbb`, 'RDDDLL', 'RRRRRR')
    expectLand(state, `.aaaa... .a${inside}${inside}a... ..${inside}${inside}a... .aaaa...`)
  })

  it('gives the land round a hole, but not the hole', () => {
    const state = played('aaA.... ao..... aa..... ....... Bbbbbbb', 'DDL', 'RRR')
    expectLand(state, 'aaa.... a.a.... aaa....')
    expect(state.players[0]!.score).toBe(8)
  })

  it('leads through a gate to the opposite border, and nowhere else', () => {
    const state = played('...... =A...= .B.... ...... .C....', 'LL', 'LL', 'RR')
    expect(causes(state)).toEqual(['in', 'border', 'in'])
    expect(state.players[0]).toMatchObject({ x: 5, y: 1, trail: [6, 11] })
  })

  it('closes a loop that goes out by a gate and comes back by it', () => {
    const state = played(
      '.......... =A.......= =a.......= =a.......= .......... Bbbbbbbbbb',
      'LLLDDRRR',
      'RRRRRRRR',
    )
    expectLand(state, '.......... aa......aa aa......aa aa......aa ..........')
  })
})

/** Whatever makes an arena unfair or unplayable at some size. */
function faultsOf(layout: Layout, size: number): string[] {
  const terrain = buildTerrain(layout, size)
  const rows = range(size).map((y) => terrain.marks.slice(y * size, (y + 1) * size))
  const places = [3, 4].flatMap((players) => startingPlaces(game.schemas.options.parse({ size, players }), 0))
  const exits = (cell: number) => DIRECTIONS.flatMap((way) => floorBeyond(terrain, cell, way) ?? [])
  const reached = new Set([terrain.marks.indexOf('.')])
  for (const cell of reached) for (const next of exits(cell)) reached.add(next)
  const checks = {
    'not mirrored': rows.every((row, y) => row.split('').reverse().join('') === rows[size - 1 - y]),
    'shut-off floor': reached.size === terrain.floorCells,
    'dead end': [...reached].every((cell) => exits(cell).length > 1),
    'blocked start': places.every(
      ({ x, y, heading }) =>
        patchAround(size, y * size + x).every((cell) => isFloor(terrain, cell)) &&
        runway(terrain, y * size + x, heading, size).length >= size / 4,
    ),
  }
  return Object.entries(checks).flatMap(([fault, isFine]) => (isFine ? [] : `${fault} at size ${size}`))
}

it.each(Object.entries(LAYOUTS))('%s is fair and playable at any size', (_, layout) => {
  expect([...span(20, 31), 40, 99].flatMap((size) => faultsOf(layoutSchema.parse(layout), size))).toEqual([])
})

it('generates arenas that are fair and playable, alike from one seed and unlike from another', () => {
  const layouts = range(100).map((seed) => layoutSchema.parse(generateLayout(seed)))
  expect(layouts.flatMap((layout, seed) => faultsOf(layout, 20 + (seed % 12)))).toEqual([])
  expect(new Set(layouts.map(String)).size).toBe(layouts.length)
  expect(generateLayout(7)).toEqual(layouts[7])
})

it.each(ARENAS.slice(1))('bots take land in %s, and never run into it', (arena) => {
  const seed = ARENAS.indexOf(arena)
  const outs: string[] = []
  const { state } = playBots(game, {
    options: { arena, mode: 'turf', teams: seed % 2 === 0, size: 24, timeLimit: 20 },
    seed,
    bots: range(4).map((seat) => BOT_NAMES[(seed + seat) % BOT_NAMES.length]!),
    onEvent: (event) => event.type === 'out' && outs.push(event.fate.cause),
  })
  expect(outs.filter((cause) => ['border', 'wall', 'hole'].includes(cause))).toEqual([])
  expect(Math.max(...state.results[0]!.scores)).toBeGreaterThan(80)
})
