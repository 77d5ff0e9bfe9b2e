import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { classic } from '#shared/games/arkanoid/modes.ts'
import { TRACES } from '#tests/shared/games/arkanoid/traces.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { atLeast, freshSeed, cpuSecondsFor, type Row } from './measure.ts'

const PASSES = 500
const GAMES_PER_LEVEL = 20

function rulesRate(): Row {
  const games = TRACES.map(({ options, actions }) => ({ options, steps: actions.map((action) => [action]) }))
  const ignore = () => {}
  let frames = 0
  const seconds = cpuSecondsFor(() => {
    for (let pass = 0; pass < PASSES; pass++) {
      for (const { options, steps } of games) {
        const state = startOf(game, options, pass)
        for (const actions of steps) classic.step(state, actions, ignore)
        if (state.status === 'GAME_ALIVE') throw new Error('A reference game did not end')
        frames += steps.length
      }
    }
  })
  return atLeast(
    "Arkanoid's rules alone, on the reference games",
    frames / seconds / 1e6,
    2.5,
    'million frames/s',
  )
}

function levelsCleared(): Row {
  const runs = CAMPAIGN.flatMap((_, index) =>
    range(GAMES_PER_LEVEL).map(() =>
      playBots(game, {
        options: { level: String(index + 1) },
        seed: freshSeed(),
        bots: ['slicer'],
        maxTicks: 30_000,
      }),
    ),
  )
  const cleared = runs.filter((run) => run.standing.status === 'GAME_PASS').length
  const what = `Arkanoid's bot clears each of the ${CAMPAIGN.length} levels with one ball on NORMAL (${runs.length} games)`
  return atLeast(what, (100 * cleared) / runs.length, 100, '%')
}

export function measure(): Row[] {
  return [rulesRate(), levelsCleared()]
}
