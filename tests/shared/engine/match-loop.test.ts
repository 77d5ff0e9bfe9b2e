import { describe, expect, it } from 'vitest'
import { builtinSeat, playBots } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import { MatchLoop, type Input, type Source } from '#shared/engine/match-loop.ts'
import { ProgressFeed } from '#shared/engine/progress.ts'
import { Run } from '#shared/engine/run.ts'
import { GAMES } from '#shared/games/index.ts'
import { counterRun } from './counter.ts'

const always =
  (action: string): Source =>
  () =>
    action

it('asks every source until it has answered, and then no more for that step', () => {
  const asked: number[] = []
  const late: string[] = []
  const sources = [() => late.pop(), always('ADD')].map((source): Source => (seat, isToAct) => {
    asked.push(seat)
    return source(seat, isToAct)
  })
  const loop = new MatchLoop(counterRun(), { sources })
  expect([loop.step(), loop.step()]).toEqual([false, false])
  expect(loop.answers).toEqual([undefined, 'ADD'])
  late.push('NONE')
  expect(loop.step()).toBe(true)
  expect(asked).toEqual([0, 1, 0, 0])
  expect(loop.run.actionsAt(0)).toEqual(['NONE', 'ADD'])
})

it('tells a source whether the rules await its seat', () => {
  const source: Source = (_seat, isToAct) => (isToAct ? 'ADD' : 'NONE')
  const loop = new MatchLoop(counterRun({ isTurnBased: true }), { sources: [source, source] })
  loop.advance(3)
  expect(loop.run.standing.scores).toEqual([2, 1])
})

it('waits for a board, and tells of the step before it only once it is there', () => {
  const heard: unknown[] = []
  const boards = new Map([[1, 2]])
  const loop = new MatchLoop(counterRun(), {
    sources: [always('ADD'), always('NONE')],
    boards: (level) => boards.get(level),
    listeners: [{ onInput: (input) => heard.push(input), onTick: (events) => heard.push(events.join()) }],
  })
  loop.advance()
  expect(heard).toEqual([{ board: 2 }, ['ADD', 'NONE'], 'added 0', ['ADD', 'NONE']])
  boards.set(2, 5)
  expect(loop.supplyBoard()).toBe(true)
  expect(heard.slice(4)).toEqual([{ board: 5 }, 'added 0'])
})

it('stops at the end of the game, or at its limit', () => {
  const sources = [always('ADD'), always('NONE')]
  const [whole, cut] = [undefined, 4].map((maxTicks) => new MatchLoop(counterRun(), { sources, maxTicks }))
  for (const loop of [whole!, cut!]) loop.advance()
  expect([whole!.run.tick, whole!.run.isOver, whole!.isFinished]).toEqual([30, true, true])
  expect([cut!.run.tick, cut!.run.isOver, cut!.isFinished]).toEqual([4, false, true])
})

it('lets another source take a seat over', () => {
  const loop = new MatchLoop(counterRun(), { sources: [() => undefined, always('NONE')] })
  expect(loop.step()).toBe(false)
  loop.sources[0] = always('ADD')
  expect(loop.step()).toBe(true)
})

describe.each(GAMES)('a twin of $id', (game) => {
  it('follows a run through its progress, in pieces of any size', () => {
    const bots = Array<string>(seatCount(game, game.schemas.options.parse({}))).fill(game.botNames[0]!)
    const played = playBots(game, { seed: 2, bots, maxTicks: 600 })
    const start = () => new Run(game, { ...played.setup, seats: bots.map(builtinSeat) })
    const progress: Input[] = []
    const leader = start()
    new MatchLoop(leader, {
      sources: bots.map((): Source => (seat) => played.actionsAt(leader.tick)[seat]),
      listeners: [{ onInput: (input) => progress.push(input) }],
    }).advance(played.tick)

    const feed = new ProgressFeed(start())
    const twin = new MatchLoop(feed.twin, { sources: bots.map(() => feed.source), boards: feed.boards })
    for (let size = 1; progress.length > 0; size++) {
      feed.add(progress.splice(0, size))
      twin.advance()
      expect(twin.run.tick).toBe(feed.tick)
    }
    expect(twin.run.checksum()).toBe(played.checksum())
  })
})
