// The user's own levels: the files in the data folder's `levels/`.
import { useEffect } from 'react'
import { create } from 'zustand'
import { call } from '#renderer/host/bridge.ts'
import { choose } from '#renderer/ui/dialogs.tsx'
import { askText } from '#renderer/ui/text-entry.tsx'
import { report, toast } from '#renderer/ui/toasts.ts'
import { MAX_LEVEL_BYTES, type LevelFile } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { levelIdOf, readLevel, writeLevel, type LevelProblem } from '#shared/games/arkanoid/level-file.ts'
import type { Level } from '#shared/games/arkanoid/level.ts'
import { problemText } from './problems.ts'
import { t } from './texts.ts'

type OwnLevel = { id: string; bricks: Level } | { id: string; problem: string }

const LONGEST_NAME = 60
const UNFIT_FOR_A_FILE = /[<>:"/\\|?*\p{Cc}]|^\./u

const useLibrary = create<{ levels: OwnLevel[] | undefined }>(() => ({ levels: undefined }))

/** The level, or why there is none, in the player's language. */
function parse(id: string, bytes: Uint8Array): OwnLevel {
  try {
    return { id, bricks: readLevel(id, bytes) }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const cause = problemText(error.code as LevelProblem, error.values)
    const { line } = error.values
    return { id, problem: line ? problemText('atLine', { line, cause }) : cause }
  }
}

function levelOf(file: LevelFile): OwnLevel {
  if ('problem' in file) return { id: file.id, problem: problemText(`level-${file.problem}`) }
  return parse(
    file.id,
    Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0)),
  )
}

async function refresh(): Promise<void> {
  const levels = (await call('listLevels', undefined)).map(levelOf)
  levels.sort((first, second) => first.id.localeCompare(second.id, undefined, { numeric: true }))
  useLibrary.setState({ levels })
}

/** Reads the folder now, and again when the player comes back from another program. Undefined until then. */
export function useOwnLevels(): OwnLevel[] | undefined {
  useEffect(() => {
    const read = (): void => void refresh().catch(report)
    read()
    window.addEventListener('focus', read)
    return () => window.removeEventListener('focus', read)
  }, [])
  return useLibrary(({ levels }) => levels)
}

const tidy = (typed: string): string =>
  typed
    .trim()
    .replace(/\.dat$/i, '')
    .normalize()

function nameFault(typed: string): string | undefined {
  const name = tidy(typed)
  const isFit = name !== '' && name.length <= LONGEST_NAME && !UNFIT_FOR_A_FILE.test(name)
  return isFit ? undefined : t('badName', { most: LONGEST_NAME })
}

async function askName(initial: string): Promise<string | undefined> {
  const typed = await askText({ title: t('askName'), initial, fault: nameFault })
  return typed === undefined ? undefined : tidy(typed)
}

/** Asks for a name if it needs one, and before it replaces a file. Gives the name, unless the player cancels. */
export async function storeLevel(bricks: Level, wantedName: string): Promise<string | undefined> {
  const base64 = btoa(writeLevel(bricks))
  let id = nameFault(wantedName) ? await askName(wantedName || t('firstName')) : wantedName
  while (id !== undefined && (await call('writeLevel', { id, base64, overwrite: false })) === 'exists') {
    const answer = await choose({
      title: t('exists', { name: id }),
      answers: [
        { value: 'replace', label: t('replace'), isDangerous: true },
        { value: 'rename', label: t('rename') },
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

/** Stores the file in the plain form that MLGame reads, however it was saved. */
export async function importLevel(file: File): Promise<void> {
  // One byte over the limit is enough for the reader to refuse it.
  const bytes = new Uint8Array(await file.slice(0, MAX_LEVEL_BYTES + 1).arrayBuffer())
  const level = parse(levelIdOf(file.name), bytes)
  if ('problem' in level) return toast(`${file.name}: ${level.problem}`, 'bad')
  const name = await storeLevel(level.bricks, level.id)
  if (name !== undefined) toast(t('imported', { name }))
}
