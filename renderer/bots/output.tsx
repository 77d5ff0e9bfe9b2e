import './style.css'
import { useEffect, type ReactNode } from 'react'
import { t } from './texts.ts'
import { beginTranscript, useTranscript } from './transcript.ts'

/** What outside bots print, beside the field. Earlier rounds' lines are dimmed. */
export function BotOutput(): ReactNode {
  useEffect(beginTranscript, [])
  const { earlier, current } = useTranscript()
  return (
    <section className="bots-output" aria-label={t('output')}>
      <h2>{t('output')}</h2>
      <div className="bots-tail">
        <pre>
          <span className="muted">{earlier || (!current && t('silent'))}</span>
          {current}
        </pre>
      </div>
    </section>
  )
}

/** Over the field, while a bot holds the game up. */
export function AwaitedBot({ name }: { name: string }): ReactNode {
  return (
    <p className="bots-awaited card" role="status">
      <strong>{t('awaited', { name })}</strong>
      {t('awaitedHint')}
    </p>
  )
}
