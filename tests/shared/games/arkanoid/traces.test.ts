import { expect, test } from 'vitest'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import { scene } from '#shared/games/arkanoid/scene.ts'
import { TRACES } from './traces.ts'

test.each(TRACES)('reference game %# matches MLGame on every frame', ({ options, actions, frames, last }) => {
  const run = new Run(game, { options, seed: 1, seats: [{ kind: 'person', name: '' }] })
  const summary = () => {
    const { ball, platform, bricks, hard_bricks } = scene(run.state)
    return [...ball, platform[0], bricks.length, hard_bricks.length]
  }
  const seen = [summary()]
  for (const action of actions) {
    expect(run.isOver).toBe(false)
    run.step([action])
    seen.push(summary())
  }
  expect(seen).toEqual(frames)
  expect(run.scene(0)).toEqual({ ...last, ball_served: true })
})
