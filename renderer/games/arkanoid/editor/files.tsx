import { useArcade } from '#renderer/state/arcade.ts'
import { toast } from '#renderer/state/toasts.ts'
import { choose, openDialog } from '#renderer/ui/dialogs.tsx'
import { Gallery, type Picked } from '../levels/gallery.tsx'
import { storeLevel } from '../levels/library.ts'
import { endStroke, hasUnsavedWork, load, markSaved, useEditor } from './store.ts'
import { t } from './texts.ts'

/** Says so if there is nothing to save or play. */
export function hasBricks(): boolean {
  endStroke()
  const isEmpty = useEditor.getState().bricks.length === 0
  if (isEmpty) toast(t('empty'))
  return !isEmpty
}

/** True if the level was saved. */
export async function save(): Promise<boolean> {
  if (!hasBricks()) return false
  const { bricks, name: wantedName } = useEditor.getState()
  const name = await storeLevel(bricks, wantedName)
  if (name === undefined) return false
  markSaved(name, bricks)
  if (useArcade.getState().isSaving) toast(t('saved', { name }))
  else toast(t('unwritten', { name }), 'bad')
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

export async function startAfresh(): Promise<void> {
  if (await mayReplaceWork()) load('', [])
}

/** A built-in level opens as a copy with no name. */
export async function open(): Promise<void> {
  const level = await openDialog<Picked>({ title: t('open'), isWide: true }, (close) => (
    <Gallery onPick={close} />
  ))
  if (level && (await mayReplaceWork())) load(level.isOwn ? level.id : '', level.bricks)
}
