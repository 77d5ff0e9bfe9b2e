import './style.css'
import type { ReactNode } from 'react'
import { explain } from '#renderer/state/toasts.ts'
import { Button } from '#renderer/ui/button.tsx'
import { openDialog } from '#renderer/ui/dialogs.tsx'
import { t } from './texts.ts'
import { useTranscript } from './transcript.ts'

/** Shows the traceback or the cause. `retry` is for a player who has mended the bot meanwhile. */
export function showBotFailure(error: Error, retry?: () => void): void {
  void openDialog<true>({ title: t('failed'), isWide: true, guard: 'unasked' }, (close) => (
    <>
      <p>{explain(error)}</p>
      <LastWords />
      <div className="bots-tail bots-cause" tabIndex={0}>
        <pre>{error.message}</pre>
      </div>
      <div className="bots-buttons">
        {retry && (
          <Button tone="primary" icon="again" data-action="retry" isDefault onPress={() => close(true)}>
            {t('retry')}
          </Button>
        )}
        <Button isDefault={!retry} onPress={() => close()}>
          {t('close')}
        </Button>
      </div>
    </>
  )).then((wantsRetry) => wantsRetry && retry?.())
}

function LastWords(): ReactNode {
  const current = useTranscript((transcript) => transcript.current)
  if (!current) return null
  return (
    <section className="bots-output bots-last-words">
      <h2>{t('lastWords')}</h2>
      <div className="bots-tail">
        <pre>{current}</pre>
      </div>
    </section>
  )
}
