import type { ReactNode } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { isLocal } from '#shared/engine/seat.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { Action, State } from '#shared/games/pacman/state.ts'
import { t } from '../texts.ts'

type Props = HudProps<Options, State, Action>

export function Overlay({ state, seats, purpose, submit }: Props): ReactNode {
  const canSkip = purpose !== 'replay' && purpose !== 'demo' && seats.some(isLocal)
  if (state.phase !== 'interlude' || !canSkip) return null
  const skip = (): void => submit(0, state.lastAction === 'LEFT' ? 'RIGHT' : 'LEFT')
  return (
    <button type="button" className="pacman-skip" tabIndex={-1} onClick={skip}>
      {t('skip')}
    </button>
  )
}
