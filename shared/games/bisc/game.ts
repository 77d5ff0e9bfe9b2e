import { defineGame } from '#shared/engine/game.ts'
import { pick, randomInt, seedRandom } from '#shared/engine/random.ts'
import { classic, classicTeams, turf, turfTeams } from './modes.ts'
import { MAX_PLAYERS, MIN_PLAYERS, OPTIONS } from './options.ts'

export const game = defineGame({
  id: 'bisc',
  gymName: 'BISC',
  rulesVersion: 1,
  options: OPTIONS,
  parameters: ['size'],
  modes: [classic, turf, classicTeams, turfTeams],
  usualBot: 'normal',
  cupRound: [turf],
  daily(seed) {
    const random = seedRandom(seed)
    const players = randomInt(random, MIN_PLAYERS, MAX_PLAYERS)
    return [classic, { players, size: pick(random, [30, 40, 50]), timeLimit: pick(random, [60, 120]) }]
  },
})
