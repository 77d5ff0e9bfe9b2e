import type { ReactNode } from 'react'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { FRUIT_POINTS, type Fruit } from '#shared/games/pacman/levels.ts'
import type { AlgorithmId } from '#shared/maze/algorithms/index.ts'
import { FRUIT_ART } from '../sprites/fruit.ts'
import { paintPacMan } from '../sprites/pac-man.ts'
import { t } from '../texts.ts'

export function icon(draw: (pen: Pen, hues: Record<Hue, string>) => void): Painter {
  return (pen, { width, height, hues }) =>
    placed(pen, width / 2, height / 2, height / 17, () => draw(pen, hues))
}

export const PAC_MAN_ICON = icon((pen) => paintPacMan(pen, 'RIGHT'))
const FRUIT_ICONS = new Map(Object.entries(FRUIT_ART).map(([fruit, draw]) => [fruit, icon(draw)]))

export function FruitStat({ fruit }: { fruit: Fruit }): ReactNode {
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

export function MazeStat({ algorithm }: { algorithm: AlgorithmId }): ReactNode {
  return (
    <Stat label={t('maze')}>
      <span className="pacman-algorithm">{t(`algorithm.${algorithm}`)}</span>
    </Stat>
  )
}
