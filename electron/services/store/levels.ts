import { MAX_LEVEL_BYTES, type LevelFile } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Folder } from './folder.ts'

const EXTENSION = /\.dat$/i
const MAX_NAME_BYTES = 200
/** What some system forbids in a file's name, or takes for a device or a hidden file. */
const UNSAFE_NAME = /[<>:"/\\|?*\p{Cc}\p{Cs}]|^\.|^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/iu

function isLevelName(id: string): boolean {
  return id.trim() !== '' && !UNSAFE_NAME.test(id) && Buffer.byteLength(id) <= MAX_NAME_BYTES
}

function levelNames(folder: Folder): string[] {
  return folder.list('levels').filter((name) => EXTENSION.test(name) && !name.startsWith('.'))
}

export function listLevels(folder: Folder): LevelFile[] {
  return levelNames(folder).map((name) => {
    const id = name.replace(EXTENSION, '')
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
  if (!isLevelName(id))
    throw new InputError(`"${id}" cannot be the name of a file.`, 'level-name', { name: id })
  if (bytes.length > MAX_LEVEL_BYTES) {
    throw new InputError(`A level can have ${MAX_LEVEL_BYTES} bytes at most.`, 'level-too-large', {
      limit: MAX_LEVEL_BYTES,
    })
  }
  // Windows and macOS take names that differ only in case for one file.
  const fold = (name: string): string => name.normalize().toLowerCase()
  const names = levelNames(folder).filter((name) => fold(name) === fold(`${id}.dat`))
  const existing = names.find((name) => name.startsWith(id)) ?? names[0]
  if (existing && !overwrite) return 'exists'
  folder.write(`levels/${existing ?? `${id}.dat`}`, bytes)
  return 'written'
}
