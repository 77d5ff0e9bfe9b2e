import type { ReactNode } from 'react'
import type { HudProps } from '#renderer/cabinet.ts'
import { Stat, Tally } from '#renderer/ui/hud.tsx'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Action, State } from '#shared/games/redshirt/state.ts'
import { picture } from '../sprites/pictures.ts'
import { t } from '../texts.ts'

type Props = HudProps<Options, State, Action>

const LIFE = picture({ width: 1.35, height: 1.35 }, (_pen, extras) =>
  extras.crewman([0.675, 0.7], { pose: 'DOWN', frame: 0 }),
)

export function Panel({ state }: Props): ReactNode {
  const place = state.isAway ? 'away' : 'aboard'
  return (
    <>
      <Tally label={t('lives')} count={state.lives} paint={LIFE} />
      <Stat label={t('crystals')} name="dots">
        {state.dots.length}
      </Stat>
      <p className="redshirt-place" data-place={place}>
        <strong>{t(place)}</strong>
        {t(`${place}Hint`)}
      </p>
    </>
  )
}
