import { expect, test } from 'vitest'
import { medalsOn } from '#shared/data/medals.ts'
import { medalsOf } from '#shared/data/trophies.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { VOYAGE_FEATS as FEATS } from '#shared/games/redshirt/goals.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Event } from '#shared/games/redshirt/state.ts'
import { Scenario } from './scenario.ts'

const parse = (options: object) => game.schemas.options.parse(options)

/** Whether these events, one to a tick, earn a feat. A number names the enemy. */
function earns(feat: keyof typeof FEATS, story: string, chosen: Partial<Options> = {}): boolean {
  const options = parse({ mode: 'voyage', kit: true, ...chosen })
  const [{ state }, memory] = [new Scenario(options), {}]
  return story.split(', ').some((words) => {
    const [type, enemy] = words.split(' ')
    const events = [{ type, cell: 0, enemy: Number(enemy) } as Event]
    return FEATS[feat]({ options, state, events, seat: 0, memory })
  })
}

test.each([
  ['full-house', 'pill, zapped 0, zapped 1, zapped 2, pill, zapped 3'],
  ['no-visitors', 'door-shut, bumped 0, bumped 0, door-shut, bumped 1'],
  ['rude-awakening', 'stunned 0, woke 0, pill, zapped 0'],
  ['rude-awakening', 'stunned 0, pill, zapped 1, flee-ended, pill, zapped 0'],
  ['hold-fire', 'caught, arriving, cleared'],
] as const)('%s is not earned by: %s', (feat, story) => {
  expect(earns(feat, story)).toBe(false)
})

test('only a whole Voyage brings him home', () => {
  expect([0, 8].map((ship) => earns('home-at-last', 'ending', { ship }))).toEqual([true, false])
})

test('each leaderboard counts for the medals of its own mode alone', () => {
  for (const id of Object.keys(medalsOf(game))) {
    const board = writeLeaderboard(
      game,
      parse({ mode: id.replace('-kit', ''), kit: id.endsWith('-kit') }),
      [],
    )!
    expect(medalsOn(game, board)?.[0]).toBe(id)
  }
})
