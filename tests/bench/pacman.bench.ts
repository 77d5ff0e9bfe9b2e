import { playBots } from '#shared/engine/bots.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { game } from '#shared/games/pacman/game.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { atLeast, cpuSecondsFor, type Row } from './measure.ts'
import { against, rate, type Counts } from './sample.ts'
import { playAs } from './stand-ins/pacman.ts'
import { CASUAL } from './stand-ins/people.ts'

const FIRST_LEVELS = [100, 500] as const
const LONG_GAMES = [20, 100] as const

export function measure(): Row[] {
  let ticks = 0
  // A whole game takes the bot some twenty levels, so each is stopped as soon as it has met the target.
  const botReaches = (goal: number, counts: Counts) =>
    rate(counts, (seed) => {
      const until = ({ level }: State) => level >= goal
      const run = playBots(game, { seed, bots: ['lookahead'], maxTicks: 60_000, until })
      ticks += run.tick
      return until(run.state)
    })
  const casual = rate(FIRST_LEVELS, (seed) => playAs(CASUAL, {}, seed, 2).state.level > 1)
  const rows = [atLeast('Pac-Man: the casual stand-in clears level 1', against(casual, 60), 60, '%')]
  const seconds = cpuSecondsFor(() =>
    rows.push(
      atLeast('Pac-Man: the bot clears level 1', against(botReaches(2, FIRST_LEVELS), 90), 90, '%'),
      atLeast('Pac-Man: the bot reaches level 5', against(botReaches(5, LONG_GAMES), 51), 51, '%'),
    ),
  )
  return [
    ...rows,
    atLeast('Pac-Man: the bot headless, against real time', ticks / TICKS_PER_SECOND / seconds, 50, '×'),
  ]
}
