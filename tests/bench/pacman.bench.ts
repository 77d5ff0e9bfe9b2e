import { range } from '#shared/engine/basics.ts'
import { playBots } from '#shared/engine/bots.ts'
import { TICKS_PER_SECOND } from '#shared/games/pacman/actor.ts'
import { game } from '#shared/games/pacman/game.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { atLeast, freshSeed, cpuSecondsFor, type Row } from './measure.ts'
import { playAs } from './stand-ins/pacman.ts'
import { CASUAL } from './stand-ins/people.ts'

const SEEDS = 100
const TARGET_LEVEL = 5

/** A whole game takes the bot some twenty levels, so each is stopped as soon as it has met the target. */
export function measure(): Row[] {
  const firstSeed = freshSeed()
  let ticks = 0
  let levels: number[] = []
  const seconds = cpuSecondsFor(() => {
    levels = range(SEEDS).map((index) => {
      const until = ({ level }: State) => level >= TARGET_LEVEL
      const run = playBots(game, { seed: firstSeed + index, bots: ['lookahead'], maxTicks: 60_000, until })
      ticks += run.tick
      return run.state.level
    })
  })
  const reaching = (level: number) => levels.filter((reached) => reached >= level).length
  const casual = range(SEEDS).filter((index) => playAs(CASUAL, {}, firstSeed + index, 2).state.level > 1)
  return [
    atLeast(`Pac-Man: the casual stand-in clears level 1, of ${SEEDS} seeds`, casual.length, 60),
    atLeast(`Pac-Man: the bot clears level 1, of ${SEEDS} seeds`, reaching(2), 90),
    atLeast(
      `Pac-Man: the bot reaches level ${TARGET_LEVEL}, of ${SEEDS} seeds (its median)`,
      reaching(TARGET_LEVEL),
      51,
    ),
    atLeast('Pac-Man: the bot headless, against real time', ticks / TICKS_PER_SECOND / seconds, 50, '×'),
  ]
}
