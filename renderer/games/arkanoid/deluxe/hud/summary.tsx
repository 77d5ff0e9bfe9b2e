import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { deluxe } from '#shared/games/arkanoid/deluxe/mode.ts'
import type { State } from '#shared/games/arkanoid/deluxe/state.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { t as gameText } from '../../texts.ts'
import { worldName } from '../names.ts'
import { t } from '../texts.ts'

export function Summary({ state, options }: RunProps<Options, State>): ReactNode {
  const world = state.status === 'GAME_OVER' ? (deluxe.reached(options, state) ?? 1) : 1
  return (
    <div className="arkanoid-summary">
      <Stat label={gameText('bricksBroken')}>{formatNumber(state.bricksBroken)}</Stat>
      <Stat label={gameText('bestCombo')}>{state.bestCombo}</Stat>
      <Stat label={t('capsules')}>{state.capsulesCaught}</Stat>
      {world > 1 && <p>{t('goOn', { number: world, name: worldName(world) })}</p>}
    </div>
  )
}
