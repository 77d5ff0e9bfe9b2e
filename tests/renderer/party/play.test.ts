import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { steer, STEERING } from '#renderer/input/steering.ts'
import { jobsFor, type Jobs } from '#renderer/play/jobs.ts'
import { again, keyed, type Plan } from '#renderer/play/plan.ts'
import { Play } from '#renderer/play/play.ts'
import { describeHelp } from '#renderer/screens/results/headline.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { saveSchema } from '#shared/data/saves.ts'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import { Run } from '#shared/engine/run.ts'
import { guestDevice } from '#shared/engine/seat.ts'
import type { State as BiscState } from '#shared/games/bisc/state.ts'
import { findGame } from '#shared/games/index.ts'
import { snapshotOf } from '#shared/party/broadcast.ts'
import type { Party } from '#shared/party/protocol.ts'
import { plainCabinet } from '#tests/renderer/plain-cabinet.ts'
import { guestSeat } from './simulation.ts'

const calls = vi.hoisted(() => new Map<string, unknown>())

vi.mock('#renderer/host/bridge.ts', () => ({
  logError() {},
  async call(method: string, argument?: { slot?: string }) {
    calls.set(method, structuredClone(argument))
    return argument?.slot
  },
}))
vi.mock('#renderer/play/workers.ts', () => {
  const jobs = jobsFor(() => {})
  const call =
    (_: object, name: keyof Jobs) =>
    async (...args: never[]) =>
      jobs[name](...structuredClone(args))
  const worker = { jobs: new Proxy({}, { get: call }) }
  return { botWorker: worker, boardWorker: worker }
})
vi.mock('#renderer/audio/synth.ts')
vi.mock('#renderer/games/index.ts', () => ({}))

beforeEach(() => {
  vi.stubGlobal('document', { documentElement: { dataset: {}, style: { setProperty() {} } } })
  vi.stubGlobal('navigator', { language: 'en' })
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  useArcade.setState(useArcade.getInitialState())
  calls.clear()
})

function setPresent(...names: string[]) {
  const guests = ['Mai', 'Lan'].map((name) => ({
    name,
    device: guestDevice(name),
    isAway: !names.includes(name),
  }))
  useArcade.setState({ party: { guests } as Party })
}

function start(id: string, wanted: object, seats: Play['plan']['seats']) {
  const game = findGame(id)!
  const controls = id === 'bisc' ? { scheme: STEERING, act: steer } : undefined
  const cabinet = plainCabinet(game, { controls })
  const options = game.schemas.options.parse({ ...wanted, players: seats.length })
  const plan = { cabinet, options, seats, seed: 3, purpose: 'play' as const, marks: {} }
  const play = new Play(plan, { after: Promise.resolve() })
  onTestFinished(() => play.close())
  const { session } = play
  session.onFailure = (error) => expect.unreachable(String(error))
  session.attach({ show() {}, tick() {}, draw() {} }, () => {})
  /** As the play screen does: it counts in once nothing holds the run. */
  const frames = async (count: number) => {
    for (const _ of range(count)) {
      if (play.standstill?.cause === 'count-in') play.go()
      session.advance(0.1)
      await new Promise((done) => setImmediate(done))
    }
  }
  return { play, run: session.run, frames }
}

test("the seed does not give away a party's dice, unless it was typed or is the day's", () => {
  const { plan } = start('horsechess', {}, [builtinSeat('classic'), builtinSeat('classic')]).play
  const { game } = plan.cabinet
  const sumOf = (planned: Plan) => new Run(game, keyed(planned)).checksum()
  const plain = new Run(game, plan).checksum()
  expect(sumOf(plan)).toBe(plain)

  setPresent('Mai')
  expect(new Set([plain, sumOf(plan), sumOf(plan)]).size).toBe(3)
  for (const marks of [{ hasTypedSeed: true }, { daily: '2026-03-01' }])
    expect(sumOf({ ...plan, marks })).toBe(plain)
  const run = new Run(game, keyed(plan))
  expect(Run.from(game, run.recording()).state).toEqual(run.state)
  expect(snapshotOf(run)).toEqual(snapshotOf(new Run(game, plan)))
})

test('a bot plays for a guest who is away, gives the seat back, and leaves it unranked', async () => {
  setPresent('Mai', 'Lan')
  const seats = [guestSeat('Mai'), guestSeat('Lan'), builtinSeat('classic')]
  const { play, run, frames } = start('horsechess', { match: 'quick' }, seats)
  const playTurns = async (...people: number[]) => {
    const seat = run.standing.toAct.find((actor) => people.includes(actor))
    if (seat !== undefined) {
      const action = run.commands(seat).findLast((command) => command !== 'NONE') ?? 'NONE'
      play.hear(seats[seat]!.device!, { type: 'move', action, tick: run.tick })
    }
    await frames(1)
  }

  setPresent('Lan')
  await playTurns(0, 1)
  expect([run.tick, play.standstill]).toEqual([0, { cause: 'away', names: ['Mai'] }])
  play.seatBots()
  while (run.tick < 40) await playTurns(1)
  play.keeper.save()
  expect(saveSchema.parse(calls.get('writeSave')).marks).toEqual({ helpedSeats: [0] })

  setPresent('Mai', 'Lan')
  for (const _ of range(40)) await playTurns(1)
  expect(run.standing.toAct).toEqual([0])
  while (!run.isOver) await playTurns(0, 1)
  expect(play.keeper.scores!.map(({ name, board }) => [name, board])).toEqual([
    ['Mai', null],
    ['Lan', 'quick'],
  ])
  expect(describeHelp(seats, play.keeper.marks.helpedSeats)).toMatch(/bot .* Mai\b/)
  expect(describeHelp(seats, undefined)).toBe('')
  expect(play.keeper.scores![0]).not.toHaveProperty('helpedSeats')
  expect(again({ ...play.plan, marks: play.keeper.marks }).marks).toEqual({})
})

test("a guest's pause, a hidden tab and a party that ends each hold the run, and say so", async () => {
  setPresent('Mai', 'Lan')
  const { play, run, frames } = start('bisc', {}, [guestSeat('Mai'), guestSeat('Lan')])
  const isMoving = async () => {
    const { tick } = run
    await frames(2)
    return run.tick > tick
  }
  expect(await isMoving()).toBe(true)

  play.hear('guest:mai', { type: 'pause' })
  expect([await isMoving(), play.standstill]).toEqual([false, { cause: 'guest', names: ['Mai'] }])
  play.hear('guest:watcher', { type: 'resume' })
  expect(await isMoving()).toBe(false)
  play.hear('guest:lan', { type: 'resume' })
  expect(await isMoving()).toBe(true)

  play.pause()
  play.hear('guest:lan', { type: 'resume' })
  expect(await isMoving()).toBe(false)
  play.resume()

  play.setHidden(true)
  expect([await isMoving(), play.standstill?.cause]).toEqual([false, 'hidden'])
  play.setHidden(false)
  expect(await isMoving()).toBe(true)

  useArcade.setState({ party: null })
  // The round's countdown needs nobody.
  while (run.standing.toAct.length === 0) await frames(1)
  expect([await isMoving(), play.standstill]).toEqual([false, { cause: 'away', names: ['Mai', 'Lan'] }])
})

test('Horse Chess waits for an absent guest only on their turn, and takes no move during a pause', async () => {
  setPresent('Mai')
  const { play, run, frames } = start('horsechess', {}, [guestSeat('Mai'), guestSeat('Lan')])
  const move = async () => {
    play.hear('guest:mai', { type: 'move', action: run.commands(0)[0]!, tick: run.tick })
    await frames(1)
  }
  await frames(1)
  expect([run.standing.toAct, play.standstill]).toEqual([[0], undefined])

  play.pause()
  await move()
  play.resume()
  await frames(3)
  expect(run.tick).toBe(0)

  while (run.standing.toAct[0] === 0) await move()
  expect(play.standstill).toEqual({ cause: 'away', names: ['Lan'] })
})

test('BISC does not wait for an absent guest who is out of the round', async () => {
  setPresent('Mai', 'Lan')
  const seats = [guestSeat('Mai'), builtinSeat('gentle'), builtinSeat('gentle')]
  const { play, run, frames } = start('bisc', { mode: 'classic' }, seats)
  // With no steering, she runs into the border.
  while (!(run.state as BiscState).players[0]!.out) await frames(1)
  setPresent('Lan')
  const { tick } = run
  await frames(5)
  expect([run.tick > tick, play.standstill]).toEqual([true, undefined])
})
