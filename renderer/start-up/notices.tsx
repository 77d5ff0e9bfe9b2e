import { toast } from '#renderer/state/toasts.ts'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import type { Notice } from '#shared/bridge.ts'
import { t } from './texts.ts'

function textOf({ kind, file, detail }: Notice): string {
  return t(`notice-${kind}`, { file, detail })
}

/** While the arcade runs, a notice must not stop a game. */
export function showNotice(notice: Notice): void {
  toast(textOf(notice), notice.kind === 'write-recovered' ? 'plain' : 'bad')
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
