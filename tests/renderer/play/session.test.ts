import { describe, expect, it } from 'vitest'
import { playThrough } from '#renderer/play/play-through.ts'
import { ReplaySession } from '#renderer/play/replay-session.ts'
import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { GAMES } from '#shared/games/index.ts'
import { plainCabinet } from '#tests/renderer/plain-cabinet.ts'

const realTimeGames = GAMES.flatMap((game) => {
  const options = game.schemas.options.parse({})
  const pace = modeOf(game, options).pace(options)
  return pace === 'turn-based' ? [] : [{ game, pace, seats: seatCount(game, options) }]
})

describe.each(realTimeGames)('$game.id', ({ game, pace, seats }) => {
  const bots = Array.from({ length: seats }, () => game.botNames.at(-1)!)
  const checked = playThrough(playBots(game, { seed: 1, bots, maxTicks: 6 * pace }).recording())
  const watch = (tick = () => {}) => {
    const session = new ReplaySession(plainCabinet(game), checked)
    session.attach({ show() {}, tick, draw() {} }, () => {})
    return session
  }

  it.each([30, 60, 144, 240])('keeps its pace on a %i Hz display', (hertz) => {
    const session = watch()
    for (let frame = 1; frame <= 5 * hertz; frame++) {
      session.advance(1 / hertz)
      expect(session.run.tick + session.alpha).toBeCloseTo((frame / hertz) * pace, 6)
    }
  })

  it('takes one tick in each frame of a display at its own pace, though frame times are rounded', () => {
    const session = watch()
    const timeOf = (frame: number) => Math.round((1000 * frame) / pace) / 1000
    const ticks = range(3 * pace).map((frame) => {
      const before = session.run.tick
      session.advance(timeOf(frame + 1) - timeOf(frame))
      return session.run.tick - before
    })
    // The first few find the beat.
    expect(new Set(ticks.slice(10))).toEqual(new Set([1]))
  })

  it('catches up only a few ticks after a stall, and none after a pause', () => {
    const session = watch()
    session.advance(3)
    const { tick } = session.run
    expect(tick).toBeLessThanOrEqual(6)
    session.setPaused(true)
    session.advance(1)
    session.setPaused(false)
    session.advance(0)
    expect(session.run.tick).toBe(tick)
  })

  it('ends once when its view throws', () => {
    const session = watch(() => {
      throw new Error('Boom')
    })
    const failures: unknown[] = []
    session.onFailure = (error) => failures.push(error)
    for (const seconds of [0.1, 0.1]) session.guard(() => session.advance(seconds))
    expect(failures).toEqual([new Error('Boom')])
  })
})
