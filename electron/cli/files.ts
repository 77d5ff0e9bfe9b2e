import { closeSync, mkdirSync, openSync, readSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { messageOf } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { codeOf } from '../services/error-code.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file is in the way',
}

function kindOf(file: string): 'file' | 'folder' | undefined {
  try {
    return statSync(file).isDirectory() ? 'folder' : 'file'
  } catch {
    return undefined
  }
}

export const isFile = (file: string): boolean => kindOf(file) === 'file'
export const isFolder = (file: string): boolean => kindOf(file) === 'folder'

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

/** Makes the file's folder. A wrong path is better found now than after an hour of play. */
export function prepareToSave(what: string, file: string): void {
  if (isFolder(file)) throw cannotSave(what, file, 'it is a folder')
  const folder = path.dirname(file)
  try {
    if (!isFolder(folder)) mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw cannotSave(what, file, causeOf(error))
  }
}

export function save(what: string, file: string, content: string | Uint8Array): void {
  try {
    writeFileSync(file, content)
  } catch (error) {
    throw cannotSave(what, file, causeOf(error))
  }
}

function causeOf(error: unknown): string {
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
