import { MAX_LEVEL_BYTES, type LevelFile } from '#shared/bridge.ts'
import { isLevelName, isSameLevelName } from '#shared/data/level-names.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Folder } from './folder.ts'

const EXTENSION = /\.dat$/i

const idOf = (fileName: string): string => fileName.replace(EXTENSION, '')

function checkName(id: string): void {
  if (!isLevelName(id))
    throw new InputError(`"${id}" cannot be the name of a file.`, 'level-name', { name: id })
}

function levelNames(folder: Folder): string[] {
  return folder.list('levels').filter((name) => EXTENSION.test(name) && !name.startsWith('.'))
}

export function listLevels(folder: Folder): LevelFile[] {
  return levelNames(folder).map((name) => {
    const id = idOf(name)
    try {
      const bytes = folder.read(`levels/${name}`, MAX_LEVEL_BYTES)
      return bytes ? { id, base64: bytes.toString('base64') } : { id, problem: 'unreadable' }
    } catch (error) {
      return { id, problem: error instanceof RangeError ? 'too-large' : 'unreadable' }
    }
  })
}

export function writeLevel(
  folder: Folder,
  id: string,
  bytes: Buffer,
  overwrite: boolean,
): 'written' | 'exists' {
  checkName(id)
  if (bytes.length > MAX_LEVEL_BYTES) {
    throw new InputError(`A level can have ${MAX_LEVEL_BYTES} bytes at most.`, 'level-too-large', {
      limit: MAX_LEVEL_BYTES,
    })
  }
  const names = levelNames(folder).filter((name) => isSameLevelName(idOf(name), id))
  const existing = names.find((name) => name.startsWith(id)) ?? names[0]
  if (existing && !overwrite) return 'exists'
  folder.write(`levels/${existing ?? `${id}.dat`}`, bytes)
  return 'written'
}

/** Only a listed level is found, so an id can't lead out of the folder. */
function fileOf(folder: Folder, id: string): string {
  const name = levelNames(folder).find((each) => idOf(each) === id)
  if (name === undefined) throw new InputError(`There is no level "${id}".`, 'no-level')
  return `levels/${name}`
}

function lockedError(id: string, cause: unknown): InputError {
  return new InputError(`The level "${id}" cannot be changed: ${messageOf(cause)}`, 'level-locked')
}

export function renameLevel(folder: Folder, id: string, name: string): 'renamed' | 'exists' {
  checkName(name)
  const file = fileOf(folder, id)
  const others = levelNames(folder).filter((other) => `levels/${other}` !== file)
  if (others.some((other) => isSameLevelName(idOf(other), name))) return 'exists'
  try {
    folder.rename(file, `levels/${name}.dat`)
  } catch (error) {
    throw lockedError(id, error)
  }
  return 'renamed'
}

export function deleteLevel(folder: Folder, id: string): null {
  const file = fileOf(folder, id)
  try {
    folder.read(file, MAX_LEVEL_BYTES)
  } catch (error) {
    // A folder, or a file that is locked: its removal would fail, and be tried again for ever.
    if (!(error instanceof RangeError)) throw lockedError(id, error)
  }
  folder.remove(file)
  return null
}
