import { closeSync, openSync, readSync, statSync } from 'node:fs'
import path from 'node:path'
import { messageOf } from '#shared/engine/basics.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { codeOf } from '../services/error-code.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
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
