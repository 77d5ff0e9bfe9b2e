import { join } from 'node:path'
import { isatty } from 'node:tty'
import { range } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import type { EnvironmentSetup } from '#shared/engine/episode.ts'
import { seatCount, withSeatCount } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { findGame } from '#shared/games/index.ts'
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
  const options = withLevel(game, withSeatCount(game, parsed, count), dataDir)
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
  }
}

function packageFolder(dataDir: string): string {
  const shipped = join(PYTHON_DIR, 'gym')
  if (!process.env.APPIMAGE) return shipped
  // An AppImage's own files are gone as soon as the command ends.
  const copy = join(dataDir, 'gym')
  copyFolder(shipped, copy)
  return copy
}

export function env(flags: Flags & { path?: boolean }): void {
  const dataDir = dataDirOf(flags)
  if (flags.path) return say(packageFolder(dataDir))
  if (isatty(0))
    throw new InputError(
      'Python runs this command. To install its package, give pip the folder that "freeplay env --path" prints.',
    )
  new Server((wishes) => environmentFor(wishes, dataDir)).serve(new Pipe())
}
