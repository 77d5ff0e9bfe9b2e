import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { isSprint } from '#shared/games/pacman/sprint/state.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { isVersus } from '#shared/games/pacman/versus/state.ts'
import { SprintSummary } from '../sprint/summary.tsx'
import { t as sprintText } from '../sprint/texts.ts'
import { t } from '../texts.ts'
import { VersusSummary } from '../versus/panel.tsx'

/** A Sprint has no lives to lose: it ends only at the bell. */
export function headline(state: State): string | undefined {
  return isSprint(state) ? sprintText('timeUp') : undefined
}

export function Summary({ state, seats }: RunProps<Options, State>): ReactNode {
  if (isSprint(state)) return <SprintSummary state={state} name={seats[0]?.name ?? ''} />
  if (isVersus(state)) return <VersusSummary state={state} seats={seats} />
  return <p>{t('summary', { level: state.level, count: state.dotsLeft })}</p>
}
