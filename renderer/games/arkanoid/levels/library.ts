// The user's own levels: the files in the data folder's `levels/`.
import { useEffect, useState } from 'react'
import { create } from 'zustand'
import { call } from '#renderer/host/bridge.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { choose, confirm } from '#renderer/ui/dialogs.tsx'
import { askText } from '#renderer/ui/text-entry.tsx'
import type { LevelFile } from '#shared/bridge.ts'
import { isLevelName, isSameLevelName } from '#shared/data/levels.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Mode } from '#shared/engine/mode.ts'
import {
  DELUXE_EXTENSION,
  isDeluxeFile,
  readDeluxeLevel,
  writeDeluxeLevel,
} from '#shared/games/arkanoid/deluxe/level-file.ts'
import { deluxe } from '#shared/games/arkanoid/deluxe/mode.ts'
import { readLevel, writeLevel } from '#shared/games/arkanoid/level-file.ts'
import { classic } from '#shared/games/arkanoid/modes.ts'
import type { AnyLevel, Options } from '#shared/games/arkanoid/options.ts'
import { problemText, type Problem } from './problems.ts'
import { t } from './texts.ts'

export type OwnLevel = { id: string; level: AnyLevel } | { id: string; problem: string }

const LONGEST_NAME = 60

const useLibrary = create<{ levels: OwnLevel[] | undefined }>(() => ({ levels: undefined }))

/** The level, or why there is none, in the player's language. */
export function parseLevel(id: string, bytes: Uint8Array, fileName = ''): OwnLevel {
  try {
    return { id, level: (isDeluxeFile(fileName, bytes) ? readDeluxeLevel : readLevel)(id, bytes) }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const cause = problemText(error.code as Problem, error.values)
    const { line, row } = error.values
    if (row) return { id, problem: problemText('atRow', { row, cause }) }
    return { id, problem: line ? problemText('atLine', { line, cause }) : cause }
  }
}

function levelOf(file: LevelFile): OwnLevel {
  if ('problem' in file) return { id: file.id, problem: problemText(`level-${file.problem}`) }
  return parseLevel(
    file.id,
    Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0)),
  )
}

async function refresh(): Promise<void> {
  const levels = (await call('listLevels', undefined)).map(levelOf)
  levels.sort((first, second) => first.id.localeCompare(second.id, undefined, { numeric: true }))
  useLibrary.setState({ levels })
}

/**
 * Reads the folder now, and again when the player comes back from another program. Until `isFresh`, the
 * levels are those of an earlier reading, if there was one.
 */
export function useOwnLevels(): { levels: OwnLevel[] | undefined; isFresh: boolean } {
  const [isFresh, setFresh] = useState(false)
  useEffect(() => {
    const read = (): void => void refresh().then(() => setFresh(true), report)
    read()
    window.addEventListener('focus', read)
    return () => window.removeEventListener('focus', read)
  }, [])
  return { levels: useLibrary(({ levels }) => levels), isFresh }
}

const tidy = (typed: string): string =>
  typed
    .trim()
    .replace(/\.(dat|level)$/i, '')
    .normalize()

function nameFault(typed: string): string | undefined {
  const name = tidy(typed)
  const isFit = name.length <= LONGEST_NAME && isLevelName(name)
  return isFit ? undefined : t('badName', { most: LONGEST_NAME })
}

async function askName(initial: string, fault = nameFault): Promise<string | undefined> {
  const typed = await askText({ title: t('askName'), initial, fault })
  return typed === undefined ? undefined : tidy(typed)
}

/** Asks for a name if it needs one, and before it replaces a file. Gives the name, unless the player cancels. */
export async function storeLevel(level: AnyLevel, wantedName: string): Promise<string | undefined> {
  const base64 = btoa(Array.isArray(level) ? writeLevel(level) : writeDeluxeLevel(level))
  let id = nameFault(wantedName) ? await askName(wantedName || t('firstName')) : wantedName
  while (id !== undefined && (await call('writeLevel', { id, base64, overwrite: false })) === 'exists') {
    const answer = await choose({
      title: t('exists', { name: id }),
      answers: [
        { value: 'replace', label: t('replace'), isDangerous: true },
        { value: 'rename', label: t('anotherName') },
      ],
    })
    if (answer === 'replace') {
      await call('writeLevel', { id, base64, overwrite: true })
      break
    }
    id = answer && (await askName(id))
  }
  await refresh()
  return id
}

/** Gives undefined, and says why, if the file may not be touched. */
async function changeFile<Outcome>(name: string, change: Promise<Outcome>): Promise<Outcome | undefined> {
  try {
    return await change
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'level-locked')) throw error
    toast(t('locked', { name }), 'bad')
    return undefined
  } finally {
    await refresh()
  }
}

/** Gives the new name, unless the player cancels. It never replaces another level. */
export async function renameLevel(id: string): Promise<string | undefined> {
  const others = useLibrary.getState().levels?.filter((level) => level.id !== id) ?? []
  const fault = (typed: string): string | undefined => {
    const taken = others.find((other) => isSameLevelName(other.id, tidy(typed)))
    return taken ? t('exists', { name: taken.id }) : nameFault(typed)
  }
  const name = await askName(id, fault)
  if (name === undefined || name === id) return undefined
  const outcome = await changeFile(id, call('renameLevel', { id, name }))
  if (outcome === 'exists') toast(t('exists', { name }), 'bad')
  return outcome === 'renamed' ? name : undefined
}

/** True if it is gone. The player is asked first. */
export async function deleteLevel(id: string): Promise<boolean> {
  const isSure = await confirm({
    title: t('deleteTitle', { name: id }),
    text: t('deleteText'),
    yes: t('delete'),
  })
  return isSure && (await changeFile(id, call('deleteLevel', id))) !== undefined
}

export const NO_OWN_LEVEL = { level: '1', bricks: null, ownLevel: null }

export function playsDeluxeLevels({ levelFiles }: Mode): boolean {
  return levelFiles?.extensions.includes(DELUXE_EXTENSION) ?? false
}

/** The options and the mode that play one of the user's levels. Deluxe plays both kinds, and Classic only its own. */
export function playing(id: string, level: AnyLevel, chosen: Mode): [Partial<Options>, Mode<Options>] {
  return !playsDeluxeLevels(chosen) && Array.isArray(level)
    ? [{ level: id, bricks: level }, classic]
    : [{ level: id, ownLevel: level }, deluxe]
}
