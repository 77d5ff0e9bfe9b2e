import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { isSprint } from '#shared/games/pacman/sprint/state.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { isVersus } from '#shared/games/pacman/versus/state.ts'
import { SprintSummary } from '../sprint/summary.tsx'
import { t } from '../texts.ts'
import { VersusSummary } from '../versus/panel.tsx'

export function Summary({ state, seats }: RunProps<Options, State>): ReactNode {
  if (isSprint(state)) return <SprintSummary state={state} name={seats[0]?.name ?? ''} />
  if (isVersus(state)) return <VersusSummary state={state} seats={seats} />
  return <p>{t('summary', { level: state.level, count: state.dotsLeft })}</p>
}
