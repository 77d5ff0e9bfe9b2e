import { describe, expect, it, vi } from 'vitest'
import { SeatInputs } from '#renderer/input/seat-inputs.ts'
import { LiveSession } from '#renderer/play/live-session.ts'
import { People } from '#renderer/play/people.ts'
import { RemoteBots, type BotLink } from '#renderer/play/remote-bots.ts'
import type { Progress } from '#shared/engine/progress.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { plainCabinet } from '#tests/renderer/plain-cabinet.ts'
import { counterRun, PERSON } from '#tests/shared/engine/counter.ts'

const BOT: Seat = { kind: 'outside', name: 'bot.py' }
const TICK = 0.1
const settle = () => new Promise((done) => setTimeout(done))

/** A link whose bot answers when the test says so. */
function fakeLink() {
  const calls: { progress: Progress; answer(actions: string[][]): void; fail(error: Error): void }[] = []
  const link = {
    kind: 'outside',
    maxUnsentSteps: 3,
    begin: vi.fn<BotLink['begin']>(async () => {}),
    advance: (progress) => new Promise((answer, fail) => calls.push({ progress, answer, fail })),
    end: vi.fn<BotLink['end']>(async () => {}),
  } satisfies BotLink
  const answer = (...steps: string[][]) => (calls.at(-1)!.answer(steps), settle())
  return { link, calls, answer }
}

function open({ seats = [PERSON, BOT], isTurnBased = false, boards = new Map([[1, 10]]) } = {}) {
  const run = counterRun({ seats, isTurnBased })
  const host = fakeLink()
  const inputs = new SeatInputs(seats, ['keys-0'])
  const controls = { scheme: { id: 'test', controls: {} }, act: ({ pressed = 'NONE' }) => pressed }
  const wakeup = { onReady: () => session.wake(), onFailure: (error: unknown) => session.fail(error) }
  const session: LiveSession = new LiveSession(plainCabinet(run.game), run, {
    purpose: 'practice',
    people: new People(run, inputs, isTurnBased ? undefined : controls),
    others: [new RemoteBots(run, host.link, wakeup)],
    boards: (level) => boards.get(level),
    timeline: new Timeline(run),
  })
  const shown: unknown[] = []
  session.attach({ show() {}, tick: (_, events) => shown.push(...events), draw() {} }, () => {})
  const tap = () => {
    inputs.press({ sourceId: 'Space', device: 'keys-0', control: 'ADD' })
    inputs.release('Space')
  }
  return { run, session, shown, tap, ...host }
}

describe('a session with a bot', () => {
  it('waits for its answer, asks once a step, and loses no tap meanwhile', async () => {
    const { run, session, calls, answer, tap } = open()
    tap()
    session.advance(TICK)
    tap()
    session.advance(1.5 * TICK)
    expect([run.tick, calls.length]).toEqual([0, 1])
    await answer(['NONE', 'ADD'])
    expect(calls[1]!.progress).toEqual([['ADD', 'ADD']])
    await answer(['NONE', 'NONE'])
    expect(run.standing.scores).toEqual([2, 1])
  })

  it('uses up the answers that came ahead before it asks again', async () => {
    const { run, session, calls, answer } = open({ seats: [BOT] })
    session.advance(TICK)
    await answer(['ADD'], ['NONE'], ['ADD'])
    session.advance(TICK)
    expect(calls).toHaveLength(1)
    session.advance(TICK)
    expect([run.standing.scores, calls.length]).toEqual([[2], 2])
  })

  it('names the seat that has held the run up for a second, until it answers', async () => {
    const { session, answer } = open()
    for (let frame = 0; frame < 5; frame++) session.advance(TICK)
    expect(session.awaitedSeats).toEqual([])
    for (let frame = 0; frame < 10; frame++) session.advance(TICK)
    expect(session.awaitedSeats).toEqual([1])
    await answer(['NONE', 'NONE'])
    expect(session.awaitedSeats).toEqual([])
  })

  it('drops an answer that a rewind has outdated, and begins the twin again', async () => {
    const { run, session, link, calls, answer } = open()
    session.advance(TICK)
    await answer(['NONE', 'ADD'])
    session.setRewinding(true)
    session.advance(TICK)
    session.setRewinding(false)
    await answer(['NONE', 'ADD'])
    session.advance(TICK)
    expect([run.tick, link.begin.mock.calls.length, calls.at(-1)!.progress]).toEqual([0, 2, []])
  })

  it('fails once with the bot, and not at all after it has ended', async () => {
    const [failed, ended] = [open(), open()].map(({ session, calls }) => {
      const onFailure = (session.onFailure = vi.fn<(error: unknown) => void>())
      session.advance(TICK)
      return { session, onFailure, fail: () => calls[0]!.fail(new Error('Boom')) }
    })
    await ended!.session.end()
    for (const each of [failed!, ended!]) each.fail()
    await settle()
    expect(failed!.onFailure.mock.calls).toEqual([[new Error('Boom')]])
    expect(ended!.onFailure).not.toHaveBeenCalled()
  })
})

it('sends a twin with no bot its progress in batches, and the rest at the end', async () => {
  const { session, calls, link } = open({ seats: [PERSON] })
  for (let frame = 0; frame < 4; frame++) session.advance(TICK)
  await session.end()
  expect(calls.map(({ progress }) => progress.length)).toEqual([3])
  expect(link.end).toHaveBeenCalledWith([['NONE']])
})

it('stands still while a board is made, and shows the last step with the new board', () => {
  const boards = new Map([[1, 1]])
  const { run, session, shown, tap } = open({ seats: [PERSON], boards })
  tap()
  for (let frame = 0; frame < 3; frame++) session.advance(TICK)
  expect([run.tick, shown]).toEqual([1, []])
  boards.set(2, 10)
  session.wake()
  expect(shown).toEqual(['added 0'])
})

it("takes a person's move in a turn-based game, and forgets one made out of turn", async () => {
  const { run, session, answer } = open({ isTurnBased: true })
  session.advance(TICK)
  expect(run.tick).toBe(0)
  session.submit(0, 'ADD')
  session.advance(TICK)
  session.submit(0, 'ADD')
  await answer(['NONE', 'ADD'])
  session.advance(TICK)
  expect([run.tick, run.standing.scores]).toEqual([2, [1, 1]])
})
