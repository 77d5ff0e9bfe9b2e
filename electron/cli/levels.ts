import path from 'node:path'
import { MAX_LEVEL_BYTES } from '#shared/data/levels.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { inCheckout, isFile, isFolder, readUpTo } from './files.ts'
import { printable, warn } from './terminal.ts'

const PAIA_LEVELS = path.join('asset', 'level_data')

export function warnOfPaia(game: Game): void {
  if (!game.modes.some(({ levelFiles }) => levelFiles) || !isFolder(PAIA_LEVELS)) return
  warn(
    "This is a PAIA checkout. Freeplay uses its levels, with MLGame's physics. PAIA's version 3 has other physics " +
      '(a 10×10 ball, a 40×10 platform, and a pass after 51 catches with no hit), so its bots play other games here.',
  )
}

/** Puts the level that the options name into them: a file, MLGame's, the user's own, or else a built-in one. */
export function withLevel(game: Game, options: unknown, dataDir: string): unknown {
  const { levelFiles } = modeOf(game, options)
  const id = levelFiles?.named(options)
  if (!levelFiles || id === undefined) return options

  const isPath = path.basename(id) !== id
  const { extensions } = levelFiles
  const isFileName = extensions.some((extension) => id.toLowerCase().endsWith(extension))
  const fileNames = isFileName ? [id] : extensions.map((extension) => id + extension)
  const folders = [
    inCheckout(game, 'game', 'level_data') ?? [],
    isFolder(PAIA_LEVELS) ? PAIA_LEVELS : [],
    path.join(dataDir, 'levels'),
  ].flat()
  const places = [
    ...(isPath || isFileName ? [id] : []),
    ...(isPath ? [] : folders.flatMap((folder) => fileNames.map((name) => path.join(folder, name)))),
  ]
  const file = places.find(isFile)
  if (file !== undefined) {
    const loaded = levelFiles.withFile(options, file, readUpTo(file, MAX_LEVEL_BYTES))
    if (file !== id) warn(printable(`Level ${id}: loaded ${file}`))
    return loaded
  }

  if (!levelFiles.isBuiltIn(id))
    throw new InputError(
      `There is no level "${id}": it is not built in, and there is no ${places.join(' or ')}.`,
    )
  // Of the built-in levels, only the default one is the same as MLGame's.
  if (id !== levelFiles.named(game.schemas.options.parse({})))
    warn(`Level ${id}: loaded Freeplay's built-in level ${id}, which is not MLGame's.`)
  return options
}
