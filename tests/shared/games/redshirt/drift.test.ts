import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Run } from '#shared/engine/run.ts'
import { game } from '#shared/games/redshirt/game.ts'

// If this fails, players' replays have changed too: raise rulesVersion, and keep the old behaviour for them.
test.each([
  ['classic', { score: 10990, level: 3, lives: 2, isAway: true }],
  ['deep-space', { score: 11420, level: 6, lives: 3, isAway: false }],
  ['voyage-kit', { score: 7970, level: 8, lives: 2, phase: 'won' }],
  ['deep-space-kit', { score: 7080, level: 2, lives: 3, phase: 'running' }],
])('the recorded %s run still ends as it did', (name, ending) => {
  const file = new URL(`../../../fixtures/redshirt/${name}.json`, import.meta.url)
  const run = Run.from(game, JSON.parse(readFileSync(file, 'utf8')))
  run.playBackTo(run.length)
  expect(run.state).toMatchObject(ending)
})
