import { describe, expect, it } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat, playBots } from '#shared/engine/bots.ts'
import { writeLeaderboard } from '#shared/engine/leaderboards.ts'
import { game } from '#shared/games/pacman/game.ts'
import { versus as mode } from '#shared/games/pacman/versus/mode.ts'
import { startOf } from '#tests/shared/games/start.ts'
import { MAZE, optionsOf, pointOf, Scenario } from './scenario.ts'

/** With the seats in line in the order of their numbers. */
function versus(players) {
  const play = new Scenario({ mode: 'versus', players })
  play.state.versus.line = range(players)
  mode.boards.take(play.state, MAZE)
  play.state.phase = 'playing'
  return play
}

const ghostOf = (play, seat) => play.state.ghosts.find(({ player }) => player?.seat === seat)

function catchWith(play, ...ghosts) {
  play.put(play.pacMan, 9, 11, 'LEFT')
  for (const ghost of ghosts) play.put(ghost, 9, 11, 'LEFT', { mode: 'chase' })
  play.run(1).until(({ phase }) => phase !== 'dying')
  return play.state.versus
}

it.each([
  [2, [null, null, 1]],
  [3, [null, 1, 2]],
  [4, [1, 2, 3]],
])('has three ghosts at %i players', (players, seats) => {
  const scene = mode.scene(versus(players).state, 1)
  expect(scene.ghosts.map(({ seat }) => seat)).toEqual(seats)
  expect(scene).toMatchObject({ seat: 1, pacman_seat: 0, next_seat: 1 })
})

it('draws each seat as the first Pac-Man about equally often', () => {
  const firsts = range(2000).map(
    (seed) => startOf(game, optionsOf({ mode: 'versus', players: 4 }), seed).versus.line[0],
  )
  for (const seat of range(4))
    expect(firsts.filter((first) => first === seat).length / 2000).toBeCloseTo(0.25, 1)
})

it('steers each figure by its own seat, and a ghost can turn back and stand still', () => {
  const play = versus(4)
  play.put(ghostOf(play, 2), 4, 1, 'RIGHT', { mode: 'chase' })
  for (let tick = 0; tick < 60; tick++) mode.step(play.state, ['RIGHT', 'NONE', 'LEFT', 'NONE'], () => {})
  expect(pointOf(ghostOf(play, 2))).toEqual([1, 1])
  expect(play.pacMan.direction).toBe('RIGHT')
  expect(play.state.versus.scores.map(Math.sign)).toEqual([1, 0, 0, 0])
})

it("sends a player's ghost home and out again when it is eaten in a corner that it cut", () => {
  const play = versus(4).withGhosts(1)
  const ghost = ghostOf(play, 1)
  play.put(play.pacMan, 6, 1, 'LEFT').put(ghost, 6, 1, 'DOWN', { x: 49, mode: 'frightened', isBlue: true })
  play.withDots().run(1).withoutPacMan()
  expect(play.state.versus.scores[0]).toBe(200)
  expect(play.until(() => ghost.mode === 'scatter')).toBeLessThan(240)
})

describe('the next Pac-Man', () => {
  it('is whoever catches him, for 300 points', () => {
    const play = versus(4)
    expect(catchWith(play, ghostOf(play, 3))).toMatchObject({ line: [3, 1, 2, 0], scores: [0, 0, 0, 300] })
    expect(mode.boards.awaited(play.state)).toBe(2)
  })

  it('is whoever has waited longest, of two that catch him at once, or if an ordinary ghost does', () => {
    const [tie, ordinary] = [versus(4), versus(3)]
    expect(catchWith(tie, ghostOf(tie, 3), ghostOf(tie, 2)).line).toEqual([2, 1, 3, 0])
    expect(catchWith(ordinary, ordinary.state.ghosts[0])).toMatchObject({
      line: [1, 2, 0],
      scores: [0, 0, 0],
    })
  })

  it('is also next in line after a minute, for which Pac-Man gets 500 points', () => {
    const play = versus(2).withoutPacMan()
    expect(play.until(({ phase }) => phase === 'cleared')).toBe(3600)
    play.until(({ phase }) => phase === 'waiting')
    expect(play.state.versus).toMatchObject({ line: [1, 0], scores: [500, 0] })
  })
})

it('is won at the target, by a dot or a catch, and ranks by the lead', () => {
  const [eater, catcher] = [versus(2), versus(2)]
  const { target } = eater.state.versus
  eater.state.versus.scores = [target - 10, 1000]
  expect(mode.standing(eater.eat(2, 1).state)).toMatchObject({ status: 'GAME_OVER', winner: 0 })
  expect([0, 1].map((seat) => mode.ranking!.score!(eater.state, seat))).toEqual([target - 1000, undefined])
  catcher.state.versus.scores = [0, target - 300]
  catchWith(catcher, ghostOf(catcher, 1))
  expect(mode.standing(catcher.state)).toMatchObject({ status: 'GAME_OVER', winner: 1 })
})

it('has a leaderboard for each number of players and strongest bot', () => {
  const person = { kind: 'person', name: 'A' }
  const boardOf = (...seats) =>
    writeLeaderboard(game, optionsOf({ mode: 'versus', players: seats.length }), seats)
  expect(boardOf(person, person)).toBe('versus-2-people')
  expect(boardOf(person, builtinSeat('lookahead'), builtinSeat('greedy'))).toBe('versus-3-lookahead')
  expect(boardOf(person, { kind: 'outside', name: 'B' })).toBeUndefined()
})

it('is played to the end by both bots, in both roles', () => {
  const bots = ['greedy', 'lookahead', 'greedy', 'lookahead']
  const { state, standing } = playBots(game, { options: { mode: 'versus' }, seed: 1, bots })
  expect(standing.scores[standing.winner]).toBeGreaterThanOrEqual(state.versus.target)
  const [first, second, third, fourth] = state.versus.catches
  expect(Math.min(first + third, second + fourth)).toBeGreaterThan(0)
})
