import './tally.css'
import type { ReactNode } from 'react'
import { shownName } from '#renderer/i18n/seat-names.ts'
import { Icon } from '#renderer/ui/icon.tsx'
import type { Company } from '#shared/party/protocol.ts'
import { t } from './texts.ts'

/** Who has won how often tonight. */
export function WinTally({ tally }: Pick<Company, 'tally'>): ReactNode {
  return (
    <section className="win-tally">
      <h2>{t('tally')}</h2>
      {tally.length === 0 && <p className="muted">{t('noWins')}</p>}
      <ol>
        {tally.map(({ name, wins }) => (
          <li key={name} data-leads={wins === tally[0]?.wins || undefined}>
            <Icon name="trophy" />
            <span className="clipped">{shownName(name)}</span>
            <strong>{wins}</strong>
          </li>
        ))}
      </ol>
    </section>
  )
}
