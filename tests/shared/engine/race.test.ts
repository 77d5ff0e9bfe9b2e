import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat, sourcesWithBots } from '#shared/engine/bots.ts'
import { checkRecording, playToEnd } from '#shared/engine/check-recording.ts'
import { optionsFor, type Game } from '#shared/engine/game.ts'
import { MatchLoop, type Source } from '#shared/engine/match-loop.ts'
import type { Mode } from '#shared/engine/mode.ts'
import { canRace, laneOptions, RACE_SECONDS, raceOf, withHelp, type RaceState } from '#shared/engine/race.ts'
import { deriveSeed, MAX_SEED } from '#shared/engine/random.ts'
import { decodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { game as arkanoid } from '#shared/games/arkanoid/game.ts'
import { game as example } from '#shared/games/example/game.ts'
import { GAMES } from '#shared/games/index.ts'
import { game as pacman } from '#shared/games/pacman/game.ts'

const SOLOS = [...GAMES, example].flatMap((game: Game) =>
  game.modes
    .filter((mode) => canRace(mode, optionsFor(game, mode)))
    .map((mode) => ({ name: `${game.id} ${mode.id}`, game, mode })),
)
const person = (name: string) => ({ kind: 'person' as const, name })

function startRace(game: Game, mode: Mode, lanes: number, seed: number, changes = {}) {
  const options = optionsFor(game, raceOf(mode), { ...mode.raceStart, ...changes, race: lanes })
  const run = new Run(game, { options, seed, seats: range(lanes).map((seat) => person(`P${seat}`)) })
  return { run, lanes: (run.state as RaceState).lanes }
}

/** Holds each of the mode's actions for a third of a second, in an order that `habit` decides. */
const actionOf = ({ actions }: Mode, habit: number, tick: number) =>
  actions[deriveSeed(habit, Math.floor(tick / 20)) % actions.length]!

test('every mode of the three solo games has a race, and no other', () => {
  expect(SOLOS.map(({ game }) => game.id).join(' ')).toBe(
    'pacman pacman redshirt redshirt redshirt arkanoid arkanoid arkanoid arkanoid example example',
  )
  expect(pacman.schemas.options.safeParse({ mode: 'versus', race: 2 }).error?.issues[0]?.message).toBe(
    'versus is not played alone, so it has no race',
  )
  expect(arkanoid.schemas.options.parse({ mode: 'deluxe', players: 2, race: 3 }).players).toBe(1)
})

describe.each(SOLOS)('a race in $name', ({ game, mode }) => {
  test('has in each lane the solo games of its seed and inputs, whatever the other lanes do', () => {
    const seeds = fc.oneof(fc.constant(MAX_SEED), fc.nat(MAX_SEED))
    const property = fc.property(
      seeds,
      fc.array(fc.nat(), { minLength: 2, maxLength: 4 }),
      (seed, habits) => {
        const { run, lanes } = startRace(game, mode, habits.length, seed)
        const given = habits.map((): string[][] => [])
        const ended = habits.map((): unknown[] => [])
        const source: Source = (seat) => {
          const { restarts, frame, state } = lanes[seat]!
          const action = actionOf(mode, habits[seat]!, run.tick)
          if (mode.standing(state).status === 'GAME_ALIVE') (given[seat]![restarts] ??= [])[frame] = action
          ended[seat]![restarts] = state
          return action
        }
        new MatchLoop(run, { sources: habits.map(() => source) }).advance()

        for (const [seat, games] of given.entries()) {
          let total = 0
          for (const [restarts, actions] of games.entries()) {
            const options = laneOptions(run.setup.options)
            const solo = new Run(game, {
              options,
              seed: (seed + restarts) % (MAX_SEED + 1),
              seats: [person('An')],
            })
            new MatchLoop(solo, { sources: [() => actions[solo.tick]] }).advance()
            expect(ended[seat]![restarts]).toEqual(solo.state)
            total += solo.standing.scores[0]!
          }
          expect(run.standing.scores[seat]).toBe(total)
        }
      },
    )
    fc.assert(property, { seed: 1, numRuns: 3 })
  })

  test('ends at the bell, and its recording plays back to the same end', () => {
    const { run } = startRace(game, mode, 3, 5)
    new MatchLoop(run, { sources: range(3).map((habit) => () => actionOf(mode, habit, run.tick)) }).advance()
    expect([run.tick, run.standing.status]).toEqual([RACE_SECONDS * Number(run.pace), 'GAME_OVER'])
    const again = checkRecording(JSON.parse(JSON.stringify(run.recording())), [game])
    playToEnd(again)
    expect(again.checksum()).toBe(run.checksum())
  })
})

test('a board is made once for all the lanes, and alike play is a draw', () => {
  const { run, lanes } = startRace(pacman, pacman.modes[0]!, 4, 7)
  const made: number[] = []
  const boards = (level: number) => (made.push(level), run.makeBoard(level))
  new MatchLoop(run, { sources: range(4).map(() => () => 'NONE'), boards }).advance()
  expect(lanes[0]!.restarts).toBeGreaterThan(0)
  expect(made).toHaveLength(lanes[0]!.restarts + 1)
  expect(run.standing).toMatchObject({ status: 'GAME_OVER', winner: null })
})

test('lanes may await different boards on one tick', () => {
  const { run, lanes } = startRace(pacman, pacman.modes[0]!, 2, 7)
  lanes[1]!.restarts = 1
  new MatchLoop(run, { sources: [] }).supplyBoard()
  expect([run.awaitedLevel, run.recording().boards.length]).toEqual([undefined, 2])
})

test('a lane whose game has ended starts again within three seconds, with a final scene between', () => {
  const { run } = startRace(arkanoid, arkanoid.modes[0]!, 2, 1, { level: '1' })
  const seats = [person('An'), builtinSeat('slicer')]
  const raced = new Run(arkanoid, { ...run.setup, seats })
  const seen: string[] = []
  const idle: Source = (seat, isToAct) => {
    const { frame, status } = raced.scene(seat)
    if (isToAct && (frame === 0 || status !== 'GAME_ALIVE'))
      seen.push(`${status} ${raced.commands(seat).length > 0}`)
    return 'NONE'
  }
  const loop = new MatchLoop(raced, { sources: sourcesWithBots(raced, idle) })
  while (seen.length < 2) loop.step()
  const endedAt = raced.tick
  while (seen.length < 3) loop.step()
  expect(seen).toEqual(['GAME_ALIVE true', 'GAME_OVER false', 'GAME_ALIVE true'])
  expect(raced.tick - endedAt).toBeLessThan(3 * Number(raced.pace))
  loop.advance()
  expect(raced.standing.winner).toBe(1)
})

test('a stored race, with restarts and new levels, plays to the scores that it had', () => {
  const file = readFileSync(new URL('../../fixtures/races/pacman.replay', import.meta.url))
  const run = checkRecording(decodeReplay(file), GAMES)
  playToEnd(run)
  expect(run.standing).toMatchObject({ scores: [5820, 5820, 10_970], winner: 2, level: 8 })
})

test('help multiplies a score and can change the winner, once the race is over', () => {
  const seats = [{ ...person('Minh'), help: 1.5 }, person('Mum')]
  const over = { status: 'GAME_OVER' as const, scores: [101, 140], winner: 1, toAct: [] }
  expect(withHelp(over, seats)).toMatchObject({ scores: [152, 140], winner: 0 })
  expect(withHelp({ ...over, scores: [100, 150] }, seats).winner).toBeNull()
  expect(withHelp({ ...over, status: 'GAME_ALIVE' }, seats).winner).toBeNull()
})
