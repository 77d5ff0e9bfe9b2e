import { expect, it } from 'vitest'
import { jobsFor } from '#renderer/play/jobs.ts'
import { playBots } from '#shared/engine/bots.ts'
import { seatCount, strongestBot } from '#shared/engine/game.ts'
import type { Progress } from '#shared/engine/progress.ts'
import { GAMES } from '#shared/games/index.ts'

it.each(GAMES)('has the bots of $id play in their worker as they do headless', (game) => {
  const count = seatCount(game, game.schemas.options.parse({}))
  const match = { seed: 4, bots: Array<string>(count).fill(strongestBot(game)) }
  const straight = playBots(game, { ...match, maxTicks: 5000 })
  const run = playBots(game, { ...match, maxTicks: 0 })
  const jobs = jobsFor(() => {})
  jobs.beginTwin('a', run.recording(), run.keyframe())
  const progress: Progress = []
  while (run.tick < straight.tick) {
    for (const actions of jobs.advanceTwin('a', progress.splice(0)).slice(0, straight.tick - run.tick)) {
      run.step(actions)
      progress.push(actions)
    }
    if (run.awaitedLevel === undefined) continue
    run.supplyNow()
    progress.push({ board: run.recording().boards.at(-1) })
  }
  expect(run.recording()).toEqual(straight.recording())
})
