import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { LevelFile } from '#shared/bridge.ts'
import { isLevelName, isSameLevelName, MAX_LEVEL_BYTES } from '#shared/data/levels.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Folder } from './folder.ts'
import { parseObject } from './json.ts'

const EXTENSION = /\.(dat|level)$/i

interface Listed {
  id: string
  fileName: string
}

/** A level in JSON is a `.level` file. */
function extensionFor(bytes: Buffer): string {
  return parseObject(legacyHookDecode(bytes)) ? '.level' : '.dat'
}

function checkName(id: string): void {
  if (!isLevelName(id))
    throw new InputError(`"${id}" cannot be the name of a file.`, 'level-name', { name: id })
}

/** An id is a file's name without its extension. A `.level` file keeps it, if a `.dat` file has the same name. */
function listed(folder: Folder): Listed[] {
  const names = folder.list('levels').filter((name) => EXTENSION.test(name) && !name.startsWith('.'))
  const taken = new Set(names.map((name) => name.toLowerCase()))
  return names.map((fileName) => {
    const id = fileName.replace(EXTENSION, '')
    const hasNamesake = /\.level$/i.test(fileName) && taken.has(`${id}.dat`.toLowerCase())
    return { id: hasNamesake ? fileName : id, fileName }
  })
}

export function listLevels(folder: Folder): LevelFile[] {
  return listed(folder).map(({ id, fileName }) => {
    try {
      const bytes = folder.read(`levels/${fileName}`, MAX_LEVEL_BYTES)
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
  const namesakes = listed(folder).filter((level) => isSameLevelName(level.id, id))
  const existing = (namesakes.find((level) => level.id === id) ?? namesakes[0])?.fileName
  if (existing && !overwrite) return 'exists'
  const extension = extensionFor(bytes)
  const fileName = existing?.toLowerCase().endsWith(extension) ? existing : id + extension
  folder.write(`levels/${fileName}`, [bytes])
  if (existing && existing !== fileName) folder.remove(`levels/${existing}`)
  return 'written'
}

/** Only a listed level is found, so an id can't lead out of the folder. */
function fileOf(folder: Folder, id: string): string {
  const name = listed(folder).find((level) => level.id === id)?.fileName
  if (name === undefined) throw new InputError(`There is no level "${id}".`, 'no-level')
  return `levels/${name}`
}

function lockedError(id: string, cause: unknown): InputError {
  return new InputError(`The level "${id}" cannot be changed: ${messageOf(cause)}`, 'level-locked')
}

export function renameLevel(folder: Folder, id: string, name: string): 'renamed' | 'exists' {
  checkName(name)
  const file = fileOf(folder, id)
  const others = listed(folder).filter(({ fileName }) => `levels/${fileName}` !== file)
  if (others.some((other) => isSameLevelName(other.id, name))) return 'exists'
  try {
    folder.rename(file, `levels/${name}${file.slice(file.lastIndexOf('.')).toLowerCase()}`)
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
