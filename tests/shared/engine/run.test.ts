import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { range } from '#shared/engine/basics.ts'
import { botSource, builtinSeat } from '#shared/engine/bots.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { NONE, seatCount, type Game } from '#shared/engine/game.ts'
import { MatchLoop, type Input, type Source } from '#shared/engine/match-loop.ts'
import { chance, pick, seedRandom } from '#shared/engine/random.ts'
import { decodeReplay, encodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { GAMES } from '#shared/games/index.ts'

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))

const SYNC_TICKS = 600

/** Each value of the option that names a game's modes. */
function modesOf(game: Game): object[] {
  const { properties = {} } = z.toJSONSchema(game.schemas.options, { io: 'input', unrepresentable: 'any' })
  const modes = ['mode', 'match'].flatMap((key) =>
    ((properties[key] as { enum?: string[] })?.enum ?? []).map((value) => ({ [key]: value })),
  )
  return modes.length > 0 ? modes : [{}]
}

function startRun(
  game: Game,
  seed: number,
  options = seed % 2 === 0 ? game.schemas.options.parse({}) : game.daily(seed),
) {
  const seats = range(seatCount(game, options)).map(() => builtinSeat(game.botNames[0]!))
  const run = new Run(game, { options, seed, seats })
  run.supplyNow()
  return run
}

/** Bots, whose hands slip now and then. Returns the actions of each step. */
function play(run: Run, ticks: number, afterStep = () => {}) {
  const random = seedRandom(run.setup.seed)
  const steps: string[][] = []
  const sources = run.setup.seats.map((_, index): Source => {
    const bot = botSource(run, index)
    return (seat, isToAct) =>
      chance(random, 2) ? pick(random, [NONE, ...run.commands(seat)]) : bot(seat, isToAct)
  })
  const onInput = (input: Input) => Array.isArray(input) && steps.push(input)
  new MatchLoop(run, { sources, listeners: [{ onInput, onTick: afterStep }] }).advance(ticks)
  return steps
}

function take(run: Run, steps: string[][]) {
  for (const actions of steps) {
    run.step(actions)
    run.supplyNow()
  }
}

describe.each(GAMES)('$id', (game) => {
  it('reaches the same state by a replay, by a save and resume at any tick, and by a rewind', () => {
    const cases = fc.tuple(fc.nat(), fc.integer({ min: 300, max: 2500 }), fc.integer({ min: 0, max: 100 }))
    const property = fc.property(cases, ([seed, ticks, percent]) => {
      const straight = startRun(game, seed)
      const timeline = new Timeline(straight)
      const steps = play(straight, ticks, () => timeline.note())
      const end = structuredClone(straight.state)
      const recording = straight.recording()
      expect(throughJson(end)).toEqual(end)

      const replay = checkRecording(decodeReplay(encodeReplay(recording)), GAMES)
      playToEnd(replay)
      expect(replay.state).toEqual(end)

      const cut = Math.floor((steps.length * percent) / 100)
      const left = startRun(game, seed)
      take(left, steps.slice(0, cut))
      const resumed = checkRecording(throughJson(left.recording()), GAMES)
      playToEnd(resumed)
      take(resumed, steps.slice(cut))
      expect(resumed.state).toEqual(end)
      expect(throughJson(resumed.recording())).toEqual(throughJson(recording))

      timeline.rewindTo(cut)
      expect(straight.state).toEqual(left.state)
      expect(straight.recording()).toEqual(left.recording())
      take(straight, steps.slice(cut))
      expect(straight.state).toEqual(end)
      expect(straight.recording()).toEqual(recording)
    })
    fc.assert(property, { seed: 1, numRuns: 6 })
  })

  it.each(modesOf(game))('plays every tick the same again from a restored state: %j', (options) => {
    const run = startRun(game, 5, game.schemas.options.parse(options))
    const checksums = [run.checksum()]
    play(run, SYNC_TICKS, () => checksums.push(run.checksum()))
    const again = Run.from(game, throughJson(run.recording()))
    while (again.tick < again.length) {
      again.restore(throughJson(again.keyframe()))
      again.playBack()
      if (again.checksum() !== checksums[again.tick]) break
    }
    expect([again.tick, again.checksum()]).toEqual([run.tick, run.checksum()])
  })

  it('is not changed by being looked at', () => {
    const run = startRun(game, 3)
    play(run, 400)
    const before = structuredClone(run.state)
    for (const seat of run.setup.seats.keys()) {
      expect(throughJson(run.scene(seat))).toMatchObject({ frame: run.tick, status: run.standing.status })
      if (!run.standing.toAct.includes(seat)) continue
      for (const factory of Object.values(run.mode.bots)) factory.create(seat, 1).act(run.state)
    }
    expect(run.state).toEqual(before)
  })

  it('has a daily challenge whose options it accepts', () => {
    for (const seed of range(20))
      expect(game.schemas.options.parse(game.daily(seed))).toEqual(game.daily(seed))
  })
})
