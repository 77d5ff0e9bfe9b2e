import { useArcade } from '#renderer/state/arcade.ts'
import { toast } from '#renderer/state/toasts.ts'
import { choose, openDialog } from '#renderer/ui/dialogs.tsx'
import { DELUXE_EXTENSION } from '#shared/games/arkanoid/deluxe/level-file.ts'
import { hasBreakable } from '#shared/games/arkanoid/deluxe/level.ts'
import { Gallery, type Picked } from '../levels/gallery.tsx'
import { storeLevel } from '../levels/library.ts'
import { drawingOf, levelOf, type Drawing } from './grids.ts'
import { endStroke, hasUnsavedWork, load, markSaved, useEditor } from './store.ts'
import { t } from './texts.ts'

/** Says so if there is nothing to save or play. */
export function hasBricks(): boolean {
  endStroke()
  const level = levelOf(useEditor.getState())
  const isEmpty = Array.isArray(level) ? level.length === 0 : !hasBreakable(level.rows)
  if (isEmpty) toast(t(useEditor.getState().bricks.length === 0 ? 'empty' : 'nothingToBreak'))
  return !isEmpty
}

/** True if the level was saved. */
export async function save(): Promise<boolean> {
  if (!hasBricks()) return false
  const { bricks, world, name: wantedName } = useEditor.getState()
  const name = await storeLevel(levelOf({ bricks, world }), wantedName)
  if (name === undefined) return false
  markSaved(name, { bricks, world })
  const extension = world === null ? '.dat' : DELUXE_EXTENSION
  const file = { name: name.endsWith(extension) ? name : name + extension }
  if (useArcade.getState().isSaving) toast(t('saved', file))
  else toast(t('unwritten', file), 'bad')
  return true
}

async function mayReplaceWork(): Promise<boolean> {
  if (!hasUnsavedWork(useEditor.getState())) return true
  const answer = await choose({
    title: t('dirtyTitle'),
    answers: [
      { value: 'save', label: t('saveFirst') },
      { value: 'discard', label: t('discard'), isDangerous: true },
    ],
  })
  return answer === 'save' ? save() : answer === 'discard'
}

export async function startAfresh(world: Drawing['world']): Promise<void> {
  if (await mayReplaceWork()) load('', { bricks: [], world })
}

/** A built-in level opens as a copy with no name. */
export async function open(): Promise<void> {
  const isDeluxe = useEditor.getState().world !== null
  const picked = await openDialog<Picked>({ title: t('open'), isWide: true }, (close) => (
    <Gallery builtIn={isDeluxe ? 'deluxe' : 'classic'} onPick={close} />
  ))
  if (picked && (await mayReplaceWork())) load(picked.isOwn ? picked.id : '', drawingOf(picked.level))
}
