import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { launch } from '#renderer/flow/command.ts'
import { closeCurrentPlay, leavePlay, restartPlay, startPlay } from '#renderer/flow/runs.ts'
import { goToShelf, useScreens } from '#renderer/flow/screens.ts'
import type { Plan } from '#renderer/play/plan.ts'
import type { Play } from '#renderer/play/play.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useToasts } from '#renderer/state/toasts.ts'
import { closeDialogs } from '#renderer/ui/dialogs.tsx'
import { newPlayer } from '#shared/data/players.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { plainCabinet } from '#tests/renderer/plain-cabinet.ts'
import { counter, PERSON } from '#tests/shared/engine/counter.ts'

const host = vi.hoisted(() => ({ calls: [] as string[], isBotHung: false, release: () => {} }))

vi.mock('#renderer/host/bridge.ts', () => {
  let lane: Promise<unknown> = Promise.resolve()
  const answers: Record<string, unknown> = { advanceTwin: ['ADD'], finishRun: [] }
  return {
    logError: (error: unknown) => host.calls.push(String(error)),
    onHostEvent() {},
    call(method: string, params?: { slot: string }) {
      host.calls.push(method)
      if (method === 'writeSave') return Promise.resolve(params?.slot)
      if (method === 'stopBots') host.release()
      if (method === 'beginTwin' && host.isBotHung) lane = new Promise<void>((done) => (host.release = done))
      return (method.endsWith('Twin') ? lane : Promise.resolve()).then(() => answers[method] ?? null)
    },
  }
})
vi.mock('#renderer/play/workers.ts', () => ({ boardWorker: { jobs: { makeBoard: async () => 10 } } }))
vi.mock('#renderer/audio/synth.ts')
vi.mock('#renderer/games/index.ts', () => ({ cabinetOf: () => cabinet }))

const BOT: Seat = { kind: 'outside', name: 'bot.py' }
const parts = { controls: { scheme: { id: 'test', controls: {} }, act: () => 'ADD' } }
const cabinet = plainCabinet(counter, parts)
const options = { players: 1, isTurnBased: false }
const planOf = (changes: Partial<Plan> = {}): Plan => ({
  cabinet,
  options,
  seats: [PERSON],
  seed: 7,
  purpose: 'play',
  marks: {},
  ...changes,
})

const screen = () => useScreens.getState().current
const current = () => (screen() as { play: Play }).play
const count = (method: string) => host.calls.filter((call) => call === method).length

/** Frames of a tenth of a second, for whichever run is on the screen. */
async function frames(total: number) {
  for (let frame = 0; frame < total; frame++) {
    await vi.advanceTimersByTimeAsync(100)
    if (screen().name !== 'play') continue
    current().session.attach({ show() {}, tick() {}, draw() {} }, () => {})
    current().session.advance(0.1)
  }
}

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('document', { documentElement: { dataset: {}, style: { setProperty() {} } } })
  vi.stubGlobal('navigator', { language: 'en' })
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  Object.assign(host, { calls: [], isBotHung: false })
  useArcade.setState(useArcade.getInitialState())
  goToShelf()
})

afterEach(async () => {
  await Promise.all([closeCurrentPlay(), vi.advanceTimersByTimeAsync(1000)])
})

describe('a feat', () => {
  const game = { ...counter, modes: [{ ...counter.modes[0]!, feats: { first: () => true } }] }
  const withFeat = (changes: Partial<Plan> = {}) => planOf({ cabinet: plainCabinet(game, parts), ...changes })
  const scores = () => useArcade.getState().scores

  const feats = () => useArcade.getState().awards.filter(({ kind }) => kind === 'feat')

  it.each([restartPlay, leavePlay])(
    'is announced once, and stays with who sat there when the run is dropped',
    async (drop) => {
      await startPlay(withFeat())
      await frames(3)
      expect(useToasts.getState().toasts.at(-1)?.text).toContain('An did a feat: first')
      drop(current())
      await frames(3)
      expect([scores(), feats(), count('keepAward')]).toMatchObject([[], [{ name: 'An', what: 'first' }], 1])
    },
  )

  it('goes where the score of its run goes', async () => {
    await startPlay(withFeat())
    await frames(50)
    expect(feats()).toMatchObject([{ scoreId: scores()[0]!.id }])
  })

  it.each<Partial<Plan>>([
    { purpose: 'practice' },
    { purpose: 'test' },
    { seats: [BOT] },
    { marks: { helpedSeats: [0] } },
  ])('is not earned with %j', async (changes) => {
    await startPlay(withFeat(changes))
    await frames(5)
    expect([current().keeper.feats[0]?.earned, scores(), count('keepAward')]).toEqual([['first'], [], 0])
  })
})

describe("a person's run", () => {
  it('is resumable once it has taken a step, and is saved when it is left', async () => {
    await startPlay(planOf())
    expect(current().keeper.isResumable).toBe(false)
    await frames(3)
    expect(current().keeper.isResumable).toBe(true)
    leavePlay(current())
    expect(screen().name).toBe('shelf')
    expect(useArcade.getState().saves).toMatchObject([{ slot: 'counter-points', score: 3 }])
    expect(useArcade.getState().settings.lastGame).toBe('counter')
  })

  it('keeps no timer while it is paused, and still ends afterwards', async () => {
    await startPlay(planOf())
    await frames(3)
    const timers = vi.getTimerCount()
    current().pause()
    expect([vi.getTimerCount(), count('writeSave') > 0]).toEqual([timers - 1, true])
    current().resume()
    current().go()
    await frames(50)
    expect(screen().name).toBe('results')
  })

  it('does not start if the question about the saved one is dismissed', async () => {
    await startPlay(planOf())
    await frames(3)
    leavePlay(current())
    const starting = startPlay(planOf())
    closeDialogs()
    expect([await starting, screen().name]).toEqual([false, 'shelf'])
  })

  it('keeps the furthest stage that it reached, except in Practice', async () => {
    await startPlay(planOf({ purpose: 'practice' }))
    await frames(25)
    await startPlay(planOf())
    expect(useArcade.getState().awards).toEqual([])
    await frames(15)
    expect(useArcade.getState().awards).toMatchObject([{ name: 'An', kind: 'stage', level: 2 }])
  })

  it('is stored once at its end, and then shows its results', async () => {
    await startPlay(planOf())
    await frames(50)
    expect([screen().name, count('finishRun')]).toEqual(['results', 1])
    expect(useArcade.getState()).toMatchObject({ saves: [], scores: [{ score: 30, name: 'An' }] })
  })

  it.each([(play: Play) => play.pause(), leavePlay])(
    'shows its results when it is left just after its end',
    async (leave) => {
      await startPlay(planOf())
      while (!current().session.isFinished) await frames(1)
      leave(current())
      expect(screen().name).toBe('results')
    },
  )

  it('shows its results when it is left just after a daily challenge that does not rank', async () => {
    const game = {
      ...counter,
      modes: [{ ...counter.modes[0]!, ranking: { id: ['points'], score: () => undefined } }],
    }
    await startPlay(planOf({ cabinet: plainCabinet(game, parts), marks: { daily: '2026-12-25' } }))
    while (!current().session.isFinished) await frames(1)
    leavePlay(current())
    expect([screen().name, useArcade.getState().scores[0]?.board]).toEqual(['results', null])
  })

  it('is marked with the slowest speed that it was played at', async () => {
    useArcade.setState({ players: [{ ...newPlayer('An'), speed: 50 }] })
    await startPlay(planOf())
    await frames(4)
    expect([current().session.run.tick, current().keeper.marks]).toEqual([2, { slowedTo: 50 }])
  })

  it.each([
    ['practice', true],
    ['play', false],
  ] as const)('in %s, keeps its seed at Restart: %s', async (purpose, keepsSeed) => {
    await startPlay(planOf({ purpose }))
    restartPlay(current())
    expect(current().plan.seed === 7).toBe(keepsSeed)
  })
})

describe('an outside bot', () => {
  it('that hangs is ended on leaving, and holds up no other game', async () => {
    host.isBotHung = true
    await startPlay(planOf({ seats: [BOT] }))
    await frames(15)
    expect(current().session.awaitedSeats).toEqual([0])
    leavePlay(current())
    await startPlay(planOf())
    await frames(4)
    expect([current().session.run.tick, count('stopBots')]).toEqual([4, 1])
  })

  it('is stopped at Restart before it is started again', async () => {
    await startPlay(planOf({ seats: [BOT] }))
    await frames(2)
    restartPlay(current())
    await frames(2)
    const lifeCycle = host.calls.filter((call) => /beginTwin|endTwin|stopBots/.test(call))
    expect(lifeCycle).toEqual(['beginTwin', 'endTwin', 'stopBots', 'beginTwin'])
  })
})

it("plays a command's rounds on rising seeds with the same bots, and then quits", async () => {
  useArcade.setState(({ host: about }) => ({ host: { ...about, isCommandWindow: true } }))
  const rounds = { seed: 4, rounds: 3, maxFrames: 2, writesLog: false, isWatched: true }
  await launch({ kind: 'play', game: 'counter', options, seats: [BOT], ...rounds })
  const seeds = new Set<number>()
  while (screen().name === 'play') {
    seeds.add(current().plan.seed)
    await frames(1)
  }
  expect([...seeds]).toEqual([4, 5, 6])
  expect(['beginTwin', 'stopBots', 'finishRun', 'quit'].map(count)).toEqual([3, 1, 0, 1])
})
