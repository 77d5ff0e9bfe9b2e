import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { Stat, Tally } from '#renderer/ui/hud.tsx'
import { levelRules } from '#shared/games/pacman/levels.ts'
import { algorithmOf } from '#shared/games/pacman/mazes.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { isSprint } from '#shared/games/pacman/sprint/state.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { isVersus } from '#shared/games/pacman/versus/state.ts'
import { SprintPanel } from '../sprint/panel.tsx'
import { t } from '../texts.ts'
import { VersusPanel } from '../versus/panel.tsx'
import { FruitStat, MazeStat, PAC_MAN_ICON } from './stats.tsx'

export function Panel({ state, options, seats }: RunProps<Options, State>): ReactNode {
  if (isSprint(state)) return <SprintPanel state={state} />
  if (isVersus(state)) return <VersusPanel state={state} seats={seats} />
  return (
    <>
      {options.endlessLives ? (
        <Stat label={t('lives')}>{t('endless')}</Stat>
      ) : (
        <Tally label={t('lives')} count={state.lives} paint={PAC_MAN_ICON} />
      )}
      <Stat label={t('dotsLeft')} name="dots">
        {formatNumber(state.dotsLeft)}
      </Stat>
      <FruitStat fruit={levelRules(state.level).fruit} />
      <MazeStat algorithm={algorithmOf(options, state.seed, state.level)} />
    </>
  )
}
