import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { t } from '../texts.ts'

export function Summary({ state }: RunProps<Options, State>): ReactNode {
  return <p>{t('summary', { level: state.level, count: state.dotsLeft })}</p>
}
