import type { Options } from '#shared/games/redshirt/options.ts'
import { step } from '#shared/games/redshirt/step.ts'
import { Scenario } from './scenario.ts'

/** The longest that he lasts by standing still, over every `stride`th cell of a board. Throws if an enemy stalls. */
export function longestStandSeconds(
  options: Partial<Options>,
  seed: number,
  isAway: boolean,
  stride = 1,
): number {
  const run = new Scenario(options, seed)
  if (isAway) run.playUntil('message').playUntil('running')
  let longest = 0
  for (const cell of run.map.openTiles.filter((_, index) => (index + seed) % stride === 0)) {
    const state = { ...structuredClone(run.state), deck: run.state.deck }
    state.crewman.cell = cell
    const lastMoves = state.enemies.map((enemy) => ({ cell: enemy.cell, tick: 0 }))
    let tick = 0
    while (state.phase === 'running' && ++tick < 3600) {
      step(state, ['NONE'], () => {})
      state.enemies.forEach((enemy, index) => {
        if (enemy.cell !== lastMoves[index]!.cell) lastMoves[index] = { cell: enemy.cell, tick }
        if (tick - lastMoves[index]!.tick > enemy.pace)
          throw new Error(`An enemy stalls in cell ${enemy.cell}`)
      })
    }
    longest = Math.max(longest, tick / 60)
  }
  return longest
}
