import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import { Stat, Tally } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { FRUIT_POINTS, levelRules, type Fruit } from '#shared/games/pacman/levels.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { State } from '#shared/games/pacman/state.ts'
import { FRUIT_ART } from '../sprites/fruit.ts'
import { paintPacMan } from '../sprites/pac-man.ts'
import { t } from '../texts.ts'

export function icon(draw: (pen: Pen, hues: Record<Hue, string>) => void): Painter {
  return (pen, { width, height, hues }) =>
    placed(pen, width / 2, height / 2, height / 17, () => draw(pen, hues))
}

export const PAC_MAN_ICON = icon((pen) => paintPacMan(pen, 'RIGHT'))

const FRUIT_ICONS = new Map(Object.entries(FRUIT_ART).map(([fruit, draw]) => [fruit, icon(draw)]))

function FruitStat({ fruit }: { fruit: Fruit }): ReactNode {
  const paint = FRUIT_ICONS.get(fruit)
  return (
    <Stat label={t('fruit')}>
      <span className="pacman-fruit">
        <span>{paint && <Painting paint={paint} label={t(`fruit.${fruit}`)} />}</span>
        {t('points', { points: formatNumber(FRUIT_POINTS[fruit]) })}
      </span>
    </Stat>
  )
}

export function Panel({ state, options }: RunProps<Options, State>): ReactNode {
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
    </>
  )
}

export function Summary({ state }: RunProps<Options, State>): ReactNode {
  return <p>{t('summary', { level: state.level, count: state.dotsLeft })}</p>
}
