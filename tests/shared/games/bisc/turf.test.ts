import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { pick, seedRandom } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/bisc/game.ts'
import { classic } from '#shared/games/bisc/modes.ts'
import { ARENAS, type Options } from '#shared/games/bisc/options.ts'
import { cellOf, isHome, TICKS_PER_STEP, type State } from '#shared/games/bisc/state.ts'
import { isFloor } from '#shared/games/bisc/terrain.ts'
import { STEERING_ACTIONS } from '#shared/grid/direction.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { arena, causes, expectLand, play, tick } from './scenario.ts'

const turf = (picture: string, options: Partial<Options> = {}) => arena(picture, { mode: 'turf', ...options })
const scores = (state: State) => state.players.map((player) => player.score)

/** Seat 0 holds 60 cells of a 20 by 20 arena, and seat 1 one cell. */
const FIELD =
  `${'a'.repeat(40)}A${'a'.repeat(19)} ${'.'.repeat(20)} ${'.'.repeat(20)} ${'.'.repeat(20)} B`.replace(
    /^(.{20})(.{20})/,
    '$1 $2 ',
  )

describe('options', () => {
  it('last two minutes unless told otherwise', () => {
    const limit = (options: object) => game.schemas.options.parse(options).timeLimit
    expect([{ mode: 'turf' }, { mode: 'turf', timeLimit: 180 }, {}].map(limit)).toEqual([120, 180, 180])
  })

  it('need a time limit', () => {
    expect(() => game.schemas.options.parse({ mode: 'turf', timeLimit: 0 })).toThrow('needs a time limit')
  })
})

describe('going out', () => {
  it('costs a third of the land, and the round goes on', () => {
    const state = turf(FIELD)
    play(state, 'L', 'R')
    expect(scores(state)).toEqual([40, 1])
    expect(classic.standing(state).status).toBe('GAME_ALIVE')
  })

  it.each([
    ['half of that', 120, 10],
    ['all of that in the rush', 20, 20],
  ])('gives whoever cut the trail %s', (_, timeLimit, earned) => {
    const state = turf(FIELD, { timeLimit })
    const events = play(state, 'DRRRR', 'RUUU.').filter((event) => event.type === 'forfeit')
    expect(events).toMatchObject([{ seat: 0, earner: 1, lost: { length: 20 }, earned: { length: earned } }])
    expect(state.players[1]!.cuts).toBe(1)
    expect(scores(state)[1]).toBeGreaterThan(earned)
  })

  it('counts for whoever took the last of the land', () => {
    const state = turf('ABa. .... .... ....')
    play(state, 'RR', 'DD')
    expect(causes(state)).toEqual(['in', 'no-land'])
    expect(state.players[0]!.cuts).toBe(1)
  })

  it('gives nothing to a rival who goes out too', () => {
    const state = turf('aaA.Bbb .......')
    play(state, 'R', 'L')
    expect(scores(state)).toEqual([0, 0])
  })

  it.each([4, 7, 16])(
    'ends within three seconds at speed %i, on a fresh patch far from the rival',
    (speed) => {
      const state = startOf(game, { mode: 'turf', size: 100, speed }, 0)
      Object.assign(state, { phase: 'playing' })
      const [first, second] = [state.players[0]!, state.players[1]!]
      Object.assign(first, { x: 0, heading: 'LEFT' })
      Object.assign(second, { x: 25, y: 30, heading: 'DOWN' })
      tick(state, [], speed * TICKS_PER_STEP)
      expect(first).toMatchObject({ out: null, score: 9, trail: [] })
      expect(Math.abs(first.x - second.x) + Math.abs(first.y - second.y)).toBeGreaterThanOrEqual(50)
      const place = cellOf(state, first)
      tick(state, [], speed * TICKS_PER_STEP)
      expect(cellOf(state, first)).toBe(place)
      tick(state, [], speed * TICKS_PER_STEP)
      expect(cellOf(state, first)).not.toBe(place)
    },
  )
})

describe('whoever is safe', () => {
  it.each([0, 1])('neither cuts nor is cut (seat %i)', (seat) => {
    const state = turf('A..... ...... .B....')
    state.players[seat]!.safeSteps = 3
    play(state, 'RRR', 'UUR')
    expect(causes(state)).toEqual(['in', 'in'])
  })

  it('turns aside from the border, until the safety ends', () => {
    const state = turf('.A.. .... .... Bbbb')
    state.players[0]!.safeSteps = 2
    play(state, 'U.', 'RR')
    expect(state.players[0]).toMatchObject({ x: 3, y: 0, out: null })
    play(state, '.', 'R')
    expect(causes(state)[0]).toBe('border')
  })
})

it('calls the rush with 20 seconds left, and captures then spill over', () => {
  const state = turf('....... .aA.... .aa.... ....... ....... Bbbbbbb', { timeLimit: 21, speed: 1 })
  expect(play(state, 'R', 'R')).toContainEqual({ type: 'rush' })
  play(state, 'DL', 'RR')
  expectLand(state, '...a... .aaaa.. .aaaa.. ...a...')
})

it('goes to most land at the bell, even if its owner is out just then', () => {
  const state = turf(FIELD, { timeLimit: 1, speed: 2 })
  play(state, 'L.', 'RR')
  expect(classic.standing(state)).toMatchObject({ status: 'GAME_OVER', winner: 0, scores: [40, 1] })
})

it.each(ARENAS)('keeps scores, land and trails in step under wild steering, in %s', (name) => {
  const seed = ARENAS.indexOf(name)
  const random = seedRandom(seed)
  const chosen = { mode: 'turf', arena: name, teams: seed % 2 === 1, players: 4, size: 20, timeLimit: 40 }
  const seats = range(4).map(() => builtinSeat('easy'))
  const run = new Run(game, { options: game.schemas.options.parse(chosen), seed, seats })
  run.supplyNow()
  const { state } = run
  const faults = new Set<string>()
  while (!run.isOver) {
    run.step(seats.map(() => (run.tick % 8 === 0 ? pick(random, STEERING_ACTIONS) : 'NONE')))
    if (run.tick % TICKS_PER_STEP !== 0) continue
    if (state.owners.some((owner, cell) => owner >= 0 && !isFloor(state.terrain, cell)))
      faults.add('obstacle owned')
    state.players.forEach((player, seat) => {
      const head = cellOf(state, player)
      const isExposed = !player.out && !isHome(state, seat, head)
      if (state.owners.filter((owner) => owner === seat).length !== player.score) faults.add('score')
      if (player.trail.length > 0 && (!isExposed || player.trail.at(-1) !== head)) faults.add('trail')
      if (player.out && state.steps - player.out.step > state.options.speed) faults.add('not back')
    })
  }
  expect([...faults]).toEqual([])
  expect(Math.min(...state.players.map((player) => player.outs))).toBeGreaterThan(1)
})
