import { playThrough } from '#renderer/play/play-through.ts'
import { range } from '#shared/engine/basics.ts'
import { botSource, builtinSeat } from '#shared/engine/bots.ts'
import { seatCount, strongestBot, type Game } from '#shared/engine/game.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { Timeline } from '#shared/engine/timeline.ts'
import { findGame } from '#shared/games/index.ts'
import { freshSeed, secondsFor, under, worstOf, type Row } from './measure.ts'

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
  const pace = modeOf(game, options).pace(options)
  const ticks = pace === 'turn-based' ? Infinity : MINUTES * 60 * pace
  const seats = range(seatCount(game, options)).map(() => builtinSeat(strongestBot(game)))
  let longest: Run | undefined
  for (const _ of range(ATTEMPTS)) {
    const run = new Run(game, { options, seats, seed: freshSeed() })
    new MatchLoop(run, { sources: seats.map((_, seat) => botSource(run, seat)) }).advance(ticks)
    if (run.tick > (longest?.tick ?? 0)) longest = run
    if (run.tick === ticks || pace === 'turn-based') break
  }
  const length = pace === 'turn-based' ? 'a whole match' : `${Math.floor(longest!.tick / pace / 60)} minutes`
  return { recording: longest!.recording(), length }
}

export function measure(): Row[] {
  const sizes: Record<string, number> = {}
  const slowestSeeks: Record<string, number> = {}
  for (const [id, options] of Object.entries(LONG_GAMES)) {
    const game = findGame(id)!
    const { recording, length } = playLong(game, options)
    const file = encodeReplay(recording)
    const timeline = new Timeline(Run.from(game, recording), playThrough(file).keyframes)
    const seeks = range(SEEKS).map(() => secondsFor(() => timeline.seek(freshSeed() % recording.ticks)))
    sizes[`${id}, ${length}`] = file.length / 1000
    slowestSeeks[id] = 1000 * Math.max(...seeks)
  }
  return [
    worstOf(under, 'Size of a long replay', sizes, 100, 'kB'),
    worstOf(under, `Slowest of ${SEEKS} seeks in it`, slowestSeeks, 200, 'ms'),
  ]
}
