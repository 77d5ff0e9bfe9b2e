import { join } from 'node:path'
import { isatty } from 'node:tty'
import { pathToFileURL } from 'node:url'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import type { EnvironmentSetup } from '#shared/engine/episode.ts'
import { seatCount, withSeatCount } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { findGame, GAMES } from '#shared/games/index.ts'
import { Pipe } from '../gym/pipe.ts'
import { Server, type Wishes } from '../gym/server.ts'
import { PYTHON_DIR } from '../services/app-files.ts'
import { copyFolder } from '../services/copy-folder.ts'
import { dataDirOf, type Flags } from './flags.ts'
import { parseOptions, typedOptions } from './game-options.ts'
import { withLevel } from './levels.ts'
import { builtinNamed } from './lineup.ts'
import { say } from './terminal.ts'

export function environmentFor(wishes: Wishes, dataDir: string): EnvironmentSetup {
  const { opponents, seat, frameskip } = wishes
  const game = findGame(wishes.game)
  if (!game) throw new InputError(`There is no environment for "${wishes.game}".`)
  const parsed = parseOptions(game, typedOptions(game, [], wishes.options))
  const mode = modeOf(game, parsed)
  if (!mode.learning) throw new InputError(`There is no environment for ${game.id}'s mode ${mode.id}.`)
  const { counts } = mode.seating
  const count = opponents.length > 0 ? opponents.length + 1 : seatCount(game, parsed)
  if (!counts.includes(count))
    throw new InputError(
      `This game of ${game.id} takes ${counts.map((each) => each - 1).join(' or ')} opponents.`,
    )
  if (seat >= count) throw new InputError(`There is no seat ${seat}: they count from 0 to ${count - 1}.`)
  const options = wishes.settled
    ? game.schemas.options.parse(wishes.settled)
    : withLevel(game, withSeatCount(game, parsed, count), dataDir)
  if (frameskip > 1 && mode.pace(options) === 'turn-based')
    throw new InputError(`${game.id} is played in turns, so it has no frames to skip.`)
  const bots = range(count - 1).map((index) =>
    builtinSeat(builtinNamed(game, `builtin:${opponents[index] ?? game.usualBot}`)),
  )
  const seats = bots.toSpliced(seat, 0, { kind: 'outside', name: 'Agent' })
  return {
    game,
    options,
    seats,
    seat,
    learning: mode.learning(options),
    frameSkip: frameskip,
    maxTicks: wishes.max_frames,
    maxSteps: wishes.max_episode_steps ?? Infinity,
  }
}

/** Each game's id by its Gymnasium name. The build puts this into the Python package, which registers them. */
function environmentNames(): Record<string, string> {
  const games = GAMES.filter(({ modes }) => modes.some((mode) => mode.learning !== undefined))
  return Object.fromEntries(
    games.map(({ id, gymName }) => [gymName ?? id.charAt(0).toUpperCase() + id.slice(1), id]),
  )
}

function packageFolder(dataDir: string): string {
  const shipped = join(PYTHON_DIR, 'gym')
  if (!process.env.APPIMAGE) return shipped
  // An AppImage's own files are gone as soon as the command ends.
  const copy = join(dataDir, 'gym')
  copyFolder(shipped, copy)
  return copy
}

/** A Windows shell reads a command's output in the console's code page. A URL is the same in all, and pip takes it. */
function forPip(folder: string): string {
  const isAtRisk = process.platform === 'win32' && !isatty(1) && /\P{ASCII}/u.test(folder)
  return isAtRisk ? pathToFileURL(folder).href : folder
}

export function env(flags: Flags & { path?: boolean; names?: boolean; mark?: string }): void {
  const dataDir = dataDirOf(flags)
  if (flags.path) return say(forPip(packageFolder(dataDir)))
  if (flags.names) return say(JSON.stringify(environmentNames()))
  if (isatty(0))
    throw new InputError(
      'Python runs this command. To install its package, give pip the folder that "freeplay env --path" prints.',
    )
  new Server((wishes) => environmentFor(wishes, dataDir)).serve(new Pipe(Buffer.from(flags.mark ?? '')))
}
