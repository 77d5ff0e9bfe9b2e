import { expect, test } from 'vitest'
import { builtinSeat, sourcesWithBots } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { Run } from '#shared/engine/run.ts'
import { findGame } from '#shared/games/index.ts'

test.each([
  [
    'arkanoid',
    {},
    /^the ball fell \d+ px to the (left|right) of the platform, which stood still, with \d bricks left$/,
  ],
  ['arkanoid', { mode: 'deluxe' }, /^it lost its last life on level 1, with \d+ of the bricks left$/],
  ['pacman', {}, /^(blinky|pinky|inky|clyde) took its last life at \(\d+, \d+\), on level 1$/],
  ['pacman', { mode: 'sprint' }, /^time ran out: its score was \d+, and its deaths [1-9]\d*$/],
  ['pacman', { mode: 'versus', players: 2 }, /^2P got there first: it had \d+ of the 10000 points that win$/],
  ['redshirt', {}, /^an alien took its last life at \(\d+, \d+\), on level 1/],
  [
    'bisc',
    { players: 2 },
    /^it ran into the border while it was at \(\d+, \d+\): it held 9 cells to 2P's \d+$/,
  ],
  [
    'horsechess',
    { match: 'quick' },
    /^[234]P finished first: it had [01] of the 2 horses that it needed home/,
  ],
])('%s %j tells a bot that only ever gives its first command why it lost', (id, typed, cause) => {
  const game = findGame(id)!
  const options = game.schemas.options.parse(typed)
  const rivals = Array(seatCount(game, options) - 1).fill(builtinSeat(game.usualBot))
  const run = new Run(game, { options, seed: 1, seats: [{ kind: 'outside', name: 'idle' }, ...rivals] })
  const loop = new MatchLoop(run, {
    sources: sourcesWithBots(run, (seat) => run.commands(seat)[0] ?? 'NONE'),
  })
  expect(run.mode.debrief(run.state, 0).cause).not.toMatch(cause)
  loop.advance()
  expect(run.mode.debrief(run.state, 0).cause).toMatch(cause)
})
