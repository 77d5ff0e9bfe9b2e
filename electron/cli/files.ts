import { closeSync, mkdirSync, mkdtempSync, openSync, readSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { messageOf, span } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { codeOf } from '../services/error-code.ts'
import { printable, warn } from './terminal.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file is in the way',
}

const MAX_SPARE_NAMES = 99

function kindOf(file: string): 'file' | 'folder' | undefined {
  try {
    return statSync(file).isDirectory() ? 'folder' : 'file'
  } catch {
    return undefined
  }
}

export const isFile = (file: string): boolean => kindOf(file) === 'file'
export const isFolder = (file: string): boolean => kindOf(file) === 'folder'

/** Or the folder itself. Both paths are absolute. */
export const isWithin = (file: string, folder: string): boolean =>
  path.join(file, path.sep).startsWith(path.join(folder, path.sep))

/** A place in the game's folder, if the command runs at the top of an MLGame checkout. */
export function inCheckout(game: Game, ...parts: string[]): string | undefined {
  const folder = path.join('games', game.id)
  return isFolder(folder) ? path.join(folder, ...parts) : undefined
}

export function logFolderOf(game: Game, chosen: string | undefined): string {
  return chosen ?? inCheckout(game, 'log') ?? 'log'
}

function cannotSave(what: string, file: string, cause: string): InputError {
  return new InputError(`Cannot save ${what} as ${file}: ${cause}.`)
}

/** Makes the file's folder, so that a wrong path is found before the play. */
export function prepareToSave(what: string, file: string): void {
  if (isFolder(file)) throw cannotSave(what, file, 'it is a folder')
  const folder = path.dirname(file)
  try {
    if (!isFolder(folder)) mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw cannotSave(what, file, causeOf(error))
  }
}

let spareFolder: string | undefined

/** A free name beside the file, and then one in the system's temporary folder. */
function* sparePlacesFor(file: string): Generator<string> {
  const { dir, name, ext, base } = path.parse(file)
  const beside = span(2, MAX_SPARE_NAMES).map((number) => path.join(dir, `${name} (${number})${ext}`))
  yield* beside.filter((place) => !kindOf(place)).slice(0, 1)
  spareFolder ??= mkdtempSync(path.join(tmpdir(), 'freeplay-results-'))
  yield path.join(spareFolder, base)
}

/**
 * Results take long to make, so if the file cannot be written, as while Excel has it open, they go elsewhere.
 * Gives the file that has them. The exit code tells a script that it is not the one that was asked for.
 */
export function save(
  what: string,
  file: string,
  contentAt: (file: string) => string | Uint8Array,
): string | undefined {
  let cause: unknown
  function write(place: string): boolean {
    try {
      writeFileSync(place, contentAt(place))
      return true
    } catch (error) {
      cause ??= error
      return false
    }
  }
  if (write(file)) return file

  process.exitCode ??= 2
  warn(printable(`freeplay: ${cannotSave(what, file, causeOf(cause)).message}`))
  try {
    for (const place of sparePlacesFor(file)) {
      if (!write(place)) continue
      warn(printable(`Saved it as ${place} instead.`))
      return place
    }
  } catch (error) {
    warn(printable(`Nor can it go to ${tmpdir()}: ${causeOf(error)}.`))
  }
  return undefined
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error)
}

/** Reads one byte past the limit at most: enough for the file's reader to refuse it, however large it is. */
export function readUpTo(file: string, limit: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(limit + 1)
  let length = 0
  let descriptor: number | undefined
  try {
    descriptor = openSync(file, 'r')
    for (let count = 1; count > 0 && length < bytes.length; length += count)
      count = readSync(descriptor, bytes, length, bytes.length - length, null)
    return bytes.subarray(0, length)
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${causeOf(error)}.`)
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}
