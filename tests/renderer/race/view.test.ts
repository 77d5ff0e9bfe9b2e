import { expect, test, vi } from 'vitest'
import type { Sound } from '#renderer/audio/sound.ts'
import { laneBoxes } from '#renderer/race/layout.ts'
import { RaceView } from '#renderer/race/view.ts'
import type { ViewContext } from '#renderer/stage/view.ts'
import { optionsFor } from '#shared/engine/game.ts'
import { raceOf } from '#shared/engine/race.ts'
import { game } from '#shared/games/example/game.ts'

const BLIP: Sound = { notes: [{ wave: 'sine', hertz: 440, seconds: 0.1, gain: 0.6 }] }
const JINGLE: Sound = { ...BLIP, channel: 'music' }

function fourLanes(lastKind: 'person' | 'builtin') {
  const race = raceOf(game.modes[0]!)
  const options = optionsFor(game, race, { race: 4 })
  const lanes: ViewContext[] = []
  const play = vi.fn()
  const seats = ['person', 'person', 'person', lastKind].map((kind) => ({ kind, name: '' }))
  const divide = () => ({ surface: {}, destroy() {} })
  const context = { width: 1000, height: 500, options, seats, uiStore: [], play, divide }
  const solo = { createView: (own: ViewContext) => (lanes.push(own), { show() {} }) }
  const boxes = new Map(laneBoxes(4, 2, 0.5).entries())
  new RaceView(context as never, race, solo as never, boxes).show(race.start(options, 1, 1))
  return { lanes, play }
}

test('four lanes that make a sound at once make it once, at half the strength, from its side', () => {
  vi.spyOn(performance, 'now').mockReturnValue(1000)
  const { lanes, play } = fourLanes('person')
  for (const lane of lanes.toReversed()) lane.play(BLIP)
  expect(play.mock.calls).toMatchObject([[{ notes: [{ gain: 0.3 }] }, expect.toSatisfy((x) => x > 750)]])
})

test("only the leader's jingles are heard, and nothing from a bot's lane", () => {
  const { lanes, play } = fourLanes('builtin')
  lanes[1]!.play(JINGLE)
  lanes[3]!.play(BLIP)
  expect(play).not.toHaveBeenCalled()
  lanes[0]!.play(JINGLE)
  expect(play).toHaveBeenCalledOnce()
})
