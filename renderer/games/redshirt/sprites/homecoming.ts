import {
  darken,
  fillCircle,
  fillRounded,
  glowing,
  lighten,
  placed,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { fillOval, verticalFade } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { DECK_SIZE, type Deck } from '#shared/games/redshirt/deck.ts'
import { paintCaptain } from './crewman.ts'
import { inked } from './ink.ts'
import { paintStar } from './props.ts'
import { FIELD, survey } from './scenery/site.ts'
import { paintSpace } from './scenery/space.ts'
import { themeOf } from './scenery/themes.ts'

/** Where the hall's floor begins, and where the captain stands on it. In the field's cells. */
const FLOOR = 13
export const LECTERN = [16.4, 15.6] as const

const OCEAN = '#2f7de1'

/** A ship from afar, one cell high, round the origin. */
export function paintShipModel(pen: Pen, deck: Deck, ship: number): void {
  const { isAboard, passages } = survey(deck)
  const { hull, trim } = themeOf(ship)
  const { width, height } = DECK_SIZE
  placed(pen, -width / height / 2, -0.5, 1 / height, () => {
    pen.beginPath()
    for (const y of range(height)) for (const x of range(width)) if (isAboard(x, y)) pen.rect(x, y, 1, 1)
    pen.fillStyle = lighten(hull, 0.15)
    glowing(pen, trim, 2, () => pen.fill())
    pen.beginPath()
    for (const [x, y] of passages) pen.rect(x - 0.5, y - 0.5, 1, 1)
    pen.fillStyle = darken(hull, 0.6)
    pen.fill()
  })
}

function paintHome(pen: Pen): void {
  const sea = verticalFade(pen, 9.5, FLOOR, lighten(OCEAN, 0.3), darken(OCEAN, 0.3))
  glowing(pen, OCEAN, 1.6, () => fillCircle(pen, FIELD.width / 2, 25.5, 16, sea))
  for (const [x, y, width] of [
    [6.5, 11.6, 2.2],
    [8.4, 10.8, 1.3],
    [14, 12.1, 2],
  ] as const)
    fillOval(pen, x, y, [width, 0.45], '#58c583')
  for (const [x, y] of [
    [4.6, 12.2],
    [10.6, 11.5],
    [11.8, 10.4],
    [15.2, 11.5],
  ] as const)
    fillOval(pen, x, y, [1.2, 0.14], withAlpha(COLOURS.text, 0.7))
}

/** The hall in which a Voyage ends, under a window on his own planet. It fills the field. */
export function paintHall(pen: Pen): void {
  const { hull, trim } = themeOf(0)
  paintSpace(pen, FIELD.width, FLOOR, OCEAN)
  paintHome(pen)
  pen.fillStyle = verticalFade(pen, FLOOR, FIELD.height, darken(hull, 0.5), darken(hull, 0.85))
  pen.fillRect(0, FLOOR, FIELD.width, FIELD.height)
  fillRounded(pen, { x: -1, y: FLOOR - 0.3, width: FIELD.width + 2, height: 0.7 }, 0, hull)
  for (const lamp of range(10))
    glowing(pen, COLOURS.gold, 0.3, () => fillCircle(pen, 1 + 2 * lamp, FLOOR + 0.05, 0.12, COLOURS.gold))
  const carpet = { x: -1, y: 16.7, width: 19.6, height: 1.7 }
  fillRounded(pen, { ...carpet, y: 16.6, width: 19.7, height: 1.9 }, 0.3, withAlpha(COLOURS.gold, 0.8))
  fillRounded(pen, carpet, 0.25, darken(trim, 0.5))
  placed(pen, ...LECTERN, 1.5, () => {
    placed(pen, 0, -0.55, 0.85, () => paintCaptain(pen))
    inked(pen, hull, () => pen.roundRect(-0.8, 0.35, 1.6, 1.2, [0.08, 0.08, 0.2, 0.2]))
    placed(pen, 0, 0.95, 1.1, () => paintStar(pen))
  })
}
