import { expect, onTestFinished, test, vi } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { randomInt, seedRandom } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { game as horseChess } from '#shared/games/horsechess/game.ts'
import { GAMES } from '#shared/games/index.ts'
import { counterRun } from '#tests/shared/engine/counter.ts'
import { guestSeat, SimulatedParty, simulateMatch } from './simulation.ts'

test.each(GAMES)('guests who lose the line and reload end in the same state: $id', async (game) => {
  let cutCount = 0
  for (const seed of range(3)) {
    const { run, cuts, drifts, astray } = await simulateMatch(game, seed, 10)
    cutCount += cuts
    expect({ seed, drifts, astray }).toEqual({ seed, drifts: 0, astray: 0 })
    expect(run.tick).toBeGreaterThan(10)
  }
  expect(cutCount).toBeGreaterThan(0)
})

test('two matches of Horse Chess that have had the same dice look the same to guests, to the byte', async () => {
  const firstDice = (seed: number) => {
    const random = seedRandom(seed)
    return range(4)
      .map(() => randomInt(random, 1, 6))
      .join()
  }
  const overhear = async (seed: number) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
    onTestFinished(() => void vi.useRealTimers())
    const options = horseChess.schemas.options.parse({ match: 'one-die', players: 2 })
    const run = new Run(horseChess, { options, seed, seats: [guestSeat('Mai'), guestSeat('Lan')] })
    const timeline = new Timeline(run)
    const party = new SimulatedParty(run, ['Mai', 'Lan', 'Watcher'])
    const watcher = party.company[2]!
    for (const _ of range(4)) {
      await party.settle()
      const { seat } = run.state
      party.company[seat]!.say({
        type: 'move',
        action: run.commands(seat)[0]!,
        tick: run.tick,
      })
      await party.frame(1)
      expect(watcher.run!.state).toEqual({ ...run.state, random: expect.anything() })
      watcher.reload()
    }
    timeline.rewindTo(2)
    vi.advanceTimersByTime(1000)
    party.guests.forget()
    await party.settle()
    expect(watcher.run!.tick).toBe(2)
    return party.sent
  }
  const alike = range(20_000).find((seed) => seed > 1 && firstDice(seed) === firstDice(1))!
  expect(await overhear(alike)).toEqual(await overhear(1))
})

async function openParty({ isTurnBased = false } = {}) {
  const run = counterRun({ seats: [guestSeat('Mai'), guestSeat('Lan')], isTurnBased })
  const party = new SimulatedParty(run, ['Mai', 'Lan', 'Watcher'])
  await party.settle()
  const [mai, lan, watcher] = party.company
  return { run, party, mai: mai!, lan: lan!, watcher: watcher! }
}

test('a press counts from the next tick, for its own seat alone, and a silent guest delays nobody', async () => {
  const { run, party, lan, watcher } = await openParty()
  lan.say({ type: 'press', control: 'ADD' })
  lan.say({ type: 'release', control: 'ADD' })
  watcher.say({ type: 'press', control: 'ADD' })
  watcher.say({ type: 'pause' })
  lan.say({ type: 'press', control: 'constructor' })
  await party.frame(3)
  expect(range(3).map((tick) => run.actionsAt(tick).join())).toEqual(['NONE,ADD', 'NONE,NONE', 'NONE,NONE'])
  expect(watcher.run!.state).toEqual(run.state)
})

test("another seat's move, a stale move and an impossible one are dropped", async () => {
  const { run, party, mai, lan, watcher } = await openParty({ isTurnBased: true })
  for (const other of [lan, watcher]) other.say({ type: 'move', action: 'ADD', tick: 0 })
  mai.say({ type: 'move', action: 'WIN', tick: 0 })
  mai.say({ type: 'move', action: 'ADD', tick: 1 })
  await party.frame(5)
  expect(run.tick).toBe(0)

  mai.say({ type: 'move', action: 'ADD', tick: 0 })
  await party.frame(5)
  lan.say({ type: 'move', action: 'ADD', tick: 0 })
  await party.frame(5)
  expect([run.tick, ...run.standing.scores]).toEqual([1, 1, 0])
  lan.say({ type: 'move', action: 'ADD', tick: 1 })
  await party.frame(5)
  expect([run.tick, ...run.standing.scores]).toEqual([2, 1, 1])
})

test('a guest whose state differs notices within a second, and alone fetches a keyframe', async () => {
  const { run, party, mai, lan } = await openParty()
  Object.assign(mai.run!.state as object, { stray: 1 })
  await party.frame(Number(run.pace))
  await party.settle()
  expect([mai.drifts, lan.drifts]).toEqual([1, 0])
  expect(mai.run!.state).toEqual(run.state)
})

test('a rewind reaches the guests as a few keyframes, not one for each tick', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const { run, party, mai } = await openParty()
  const timeline = new Timeline(run)
  const jumps = vi.spyOn(mai.viewer.session!, 'jumpTo')
  mai.say({ type: 'press', control: 'ADD' })
  await party.frame(8)
  for (const _ of range(6)) {
    timeline.rewindTo(run.tick - 1)
    party.guests.forget()
    await party.frame()
    vi.advanceTimersByTime(50)
  }
  await party.frame(2)
  vi.advanceTimersByTime(200)
  await party.frame(1)
  expect(jumps).toHaveBeenCalledTimes(2)
  expect([mai.run!.tick, mai.run!.state, mai.drifts]).toEqual([5, run.state, 0])
})

test('the run waits for a guest who is away, and what they held is let go', async () => {
  const { run, party, mai, lan } = await openParty()
  mai.say({ type: 'press', control: 'ADD' })
  await party.frame(2)
  mai.cut()
  await party.frame(2)
  expect(lan.viewer.showing).toMatchObject({ pause: { cause: 'away', names: ['Mai'] } })
  mai.reload()
  await party.frame(2)
  expect([run.tick, ...run.standing.scores]).toEqual([4, 2, 0])
  expect(mai.viewer.session!.seat).toBe(0)
})

test('a guest who is back before they were missed holds nothing either', async () => {
  const { run, party, mai } = await openParty()
  mai.say({ type: 'press', control: 'ADD' })
  await party.frame(2)
  mai.reload()
  await party.frame(2)
  expect([run.tick, ...run.standing.scores]).toEqual([4, 2, 0])
})
