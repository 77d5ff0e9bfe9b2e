import { JOBS } from '#renderer/play/jobs.ts'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat, seatBots } from '#shared/engine/bots.ts'
import { seatCount, strongestBot, type Game } from '#shared/engine/game.ts'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { findGame } from '#shared/games/index.ts'
import { freshSeed, secondsFor, under, type Row } from './measure.ts'

const MINUTES = 30
const SEEKS = 200
const ATTEMPTS = 5

/** Options under which a bot can go on for half an hour. A board game is measured over a whole match. */
const LONG_GAMES: Record<string, object> = {
  pacman: { endlessLives: true },
  redshirt: {},
  arkanoid: { mode: 'endless', difficulty: 'NORMAL' },
  horsechess: {},
  bisc: { players: 4, size: 100, timeLimit: 0, firstTo: 5 },
}

function playLong(game: Game, chosen: object) {
  const options = game.schemas.options.parse(chosen)
  const pace = game.pace(options)
  const ticks = pace === 'turn-based' ? Infinity : MINUTES * 60 * pace
  const seats = range(seatCount(game, options)).map(() => builtinSeat(strongestBot(game)))
  let longest: Run | undefined
  for (const _ of range(ATTEMPTS)) {
    const run = new Run(game, { options, seats, seed: freshSeed() })
    const decide = seatBots(run)
    for (run.supplyNow(); run.tick < ticks && !run.isOver; run.supplyNow()) run.step(decide())
    if (run.tick > (longest?.tick ?? 0)) longest = run
    if (run.tick === ticks || pace === 'turn-based') break
  }
  const length = pace === 'turn-based' ? 'a whole match' : `${Math.floor(longest!.tick / pace / 60)} minutes`
  return { recording: longest!.recording(), length }
}

export function measure(): Row[] {
  return Object.entries(LONG_GAMES).flatMap(([id, options]) => {
    const game = findGame(id)!
    const { recording, length } = playLong(game, options)
    const file = encodeReplay(recording)
    const timeline = new Timeline(Run.from(game, recording), JOBS.check(file).keyframes)
    const seeks = range(SEEKS).map(() => secondsFor(() => timeline.seek(freshSeed() % recording.ticks)))
    return [
      under(`Replay of ${id}, ${length}: size`, file.length / 1000, 100, 'kB'),
      under(`Replay of ${id}, ${length}: slowest of ${SEEKS} seeks`, 1000 * Math.max(...seeks), 200, 'ms'),
    ]
  })
}
