import { placed, type Pen } from '#renderer/stage/paint.ts'
import type { State } from '#shared/games/redshirt/state.ts'
import { MARGIN, survey } from './site.ts'
import { paintStarship } from './starship.ts'
import { themeOf } from './themes.ts'
import { paintWorld } from './world.ts'

/** All that never moves on a board, over the whole field. The pen is scaled to cells. */
export function paintScenery(
  pen: Pen,
  { deck, ship, isAway }: Pick<State, 'deck' | 'ship' | 'isAway'>,
): void {
  const paint = isAway ? paintWorld : paintStarship
  placed(pen, MARGIN, MARGIN, 1, () => paint(pen, survey(deck), themeOf(ship)))
}
