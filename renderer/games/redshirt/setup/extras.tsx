import type { ReactNode } from 'react'
import type { Painter } from '#renderer/stage/paint.ts'
import { Stat } from '#renderer/ui/hud.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { POINTS } from '#shared/games/redshirt/figures.ts'
import { FLEEING_COLOUR } from '../sprites/aliens.ts'
import type { Point } from '../sprites/ink.ts'
import { picture, type Extras as Props } from '../sprites/pictures.ts'
import { paintBadge, paintCrystal } from '../sprites/props.ts'
import { t } from '../texts.ts'

function icon(paint: (props: Props, centre: Point) => void): Painter {
  return picture({ width: 1.7, height: 1.7 }, (_pen, extras) => paint(extras, [0.85, 0.85]))
}

const PRICES = [
  { name: 'crystal', points: POINTS.dot, paint: icon((extras, centre) => extras.prop(centre, paintCrystal)) },
  { name: 'badge', points: POINTS.pill, paint: icon((extras, centre) => extras.prop(centre, paintBadge)) },
  {
    name: 'fleeing',
    points: POINTS.enemy,
    paint: icon((extras, centre) => extras.alien(0, centre, { isFleeing: true, colour: FLEEING_COLOUR })),
  },
] as const

/** What everything scores, for the instructions. */
export function Extras(): ReactNode {
  return (
    <ul className="redshirt-prices">
      {PRICES.map(({ name, points, paint }) => (
        <li key={name}>
          <span>
            <Painting paint={paint} />
          </span>
          <Stat label={t(name)}>{points}</Stat>
        </li>
      ))}
    </ul>
  )
}
