import { describeSystemError } from '#renderer/i18n/system-errors.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { showStored } from '#renderer/state/stored.ts'
import { toast } from '#renderer/state/toasts.ts'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import type { Notice } from '#shared/bridge.ts'
import { t } from './texts.ts'

const FAILED_WRITES: Notice['kind'][] = ['disk-full', 'read-only', 'in-use', 'write-failed']

function textOf({ kind, file, detail }: Notice): string {
  return t(`notice-${kind}`, { file, detail, reason: describeSystemError(detail) })
}

/** While the arcade runs, a notice must not stop a game. */
export function showNotice(notice: Notice): void {
  if (notice.kind === 'changed') {
    showStored()
    return toast(textOf(notice), 'plain', 'changed')
  }
  const isSaving = notice.kind === 'write-recovered'
  if (!isSaving && !FAILED_WRITES.includes(notice.kind)) return toast(textOf(notice), 'bad')
  useArcade.setState({ isSaving })
  toast(textOf(notice), isSaving ? 'plain' : 'bad', 'saving')
}

/** What was found at the start waits until it has been read. */
export function showStartNotices(notices: readonly Notice[]): void {
  if (notices.length === 0) return
  const texts = [...new Set(notices.map(textOf))]
  void showMessage(
    t('noticesTitle'),
    texts.map((text) => <p key={text}>{text}</p>),
  )
}
