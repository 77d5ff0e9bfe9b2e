import { useId, type ReactNode } from 'react'
import { create } from 'zustand'
import type { Arrival } from '#renderer/input/guard.ts'
import { Button } from './button.tsx'
import { Icon } from './icon.tsx'
import { Layer } from './layer.tsx'
import { t } from './texts.ts'

interface Frame {
  title: string
  isWide?: boolean
  /** 'unasked' for one that may break into play. */
  guard?: Arrival
}

interface OpenDialog extends Frame {
  id: number
  content: ReactNode
  cancel(this: void): void
}

const useDialogs = create<{ dialogs: OpenDialog[] }>(() => ({ dialogs: [] }))
let nextId = 0

/**
 * Shows a dialog until `close` is called, and gives what it was called with. Back gives undefined.
 * So does asking again, by the same title, what is being asked already.
 */
export function openDialog<Answer>(
  frame: Frame,
  content: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  if (useDialogs.getState().dialogs.some(({ title }) => title === frame.title))
    return Promise.resolve(undefined)
  return new Promise((resolve) => {
    const id = nextId++
    const close = (answer?: Answer): void => {
      useDialogs.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.id !== id) }))
      resolve(answer)
    }
    const dialog = { ...frame, id, content: content(close), cancel: () => close() }
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, dialog] }))
  })
}

export function closeDialogs(): void {
  for (const dialog of useDialogs.getState().dialogs) dialog.cancel()
}

export function hasDialog(): boolean {
  return useDialogs.getState().dialogs.length > 0
}

export function onDialogChange(listener: () => void): () => void {
  return useDialogs.subscribe(listener)
}

export function useHasDialog(): boolean {
  return useDialogs(({ dialogs }) => dialogs.length > 0)
}

export interface Question<Value> {
  title: string
  text?: string
  answers: readonly { value: Value; label: string; isDangerous?: boolean; isDefault?: boolean }[]
  cancelLabel?: string
}

/** The focus starts on the first safe answer, or else on Cancel. */
export function choose<const Value>({
  title,
  text,
  answers,
  cancelLabel,
}: Question<Value>): Promise<Value | undefined> {
  const first = answers.find((answer) => answer.isDefault) ?? answers.find((answer) => !answer.isDangerous)
  return openDialog<Value>({ title }, (close) => (
    <>
      {text && <p>{text}</p>}
      <div className="rows">
        {answers.map((answer) => (
          <Button
            key={answer.label}
            tone={answer.isDangerous ? 'danger' : 'plain'}
            isDefault={answer === first}
            onPress={() => close(answer.value)}
          >
            {answer.label}
          </Button>
        ))}
        <Button tone="quiet" isDefault={!first} onPress={() => close()}>
          {cancelLabel ?? t('cancel')}
        </Button>
      </div>
    </>
  ))
}

/** Asks before something that can't be undone. */
export async function confirm({
  title,
  text,
  yes,
}: {
  title: string
  text?: string
  yes: string
}): Promise<boolean> {
  return (await choose({ title, text, answers: [{ value: true, label: yes, isDangerous: true }] })) ?? false
}

export function showMessage(title: string, content: ReactNode, { isWide = false } = {}): Promise<unknown> {
  return openDialog({ title, isWide }, (close) => (
    <>
      {content}
      <Button onPress={() => close()}>{t('close')}</Button>
    </>
  ))
}

interface DialogProps extends Frame {
  depth: number
  onBack(this: void): void
  children: ReactNode
}

export function Dialog({ title, depth, isWide, guard = 'asked', onBack, children }: DialogProps): ReactNode {
  const titleId = useId()
  return (
    <Layer className="backdrop" depth={depth} guard={guard} onBack={onBack}>
      <div className={`dialog ${isWide ? 'wide' : ''}`} role="dialog" aria-modal aria-labelledby={titleId}>
        <h2 id={titleId}>{title}</h2>
        {children}
        {/* For the mouse. Keys and pads have Back. */}
        <button type="button" className="dialog-close" tabIndex={-1} aria-label={t('close')} onClick={onBack}>
          <Icon name="cross" />
        </button>
      </div>
    </Layer>
  )
}

/** Above the pause menu, which is a dialog of its screen. */
const FIRST_DEPTH = 2

export function Dialogs(): ReactNode {
  return useDialogs(({ dialogs }) => dialogs).map(({ id, cancel, content, ...frame }, index) => (
    <Dialog key={id} {...frame} depth={FIRST_DEPTH + index} onBack={cancel}>
      {content}
    </Dialog>
  ))
}
