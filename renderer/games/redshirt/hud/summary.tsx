import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { t } from '../texts.ts'

export function Summary({ state: { phase, kit } }: RunProps<Options, State>): ReactNode {
  if (phase === 'won' && kit) return <p>{t('promoted')}</p>
  return (phase === 'won' || phase === 'lost') && <p>{t(`${phase}Line`)}</p>
}
