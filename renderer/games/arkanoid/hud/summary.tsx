import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import type { Options } from '#shared/games/arkanoid/options.ts'
import type { State } from '#shared/games/arkanoid/state.ts'
import { t } from '../texts.ts'

export function Summary({ state }: RunProps<Options, State>): ReactNode {
  return (
    <div className="arkanoid-summary">
      <Stat label={t('bricksBroken')}>{formatNumber(state.bricksBroken)}</Stat>
      <Stat label={t('bestCombo')}>{state.bestCombo}</Stat>
    </div>
  )
}
