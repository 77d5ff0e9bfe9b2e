import type { Mode } from '#renderer/cabinet.ts'
import { at } from '#shared/engine/basics.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { makeLevel } from '#shared/games/arkanoid/levels/index.ts'
import { optionsSchema, type Options } from '#shared/games/arkanoid/options.ts'
import { picture } from '../deluxe/setup/lessons.ts'
import { poster } from '../poster.ts'
import { levelPainter } from '../sprites/level.ts'
import { skyOf } from '../sprites/scenery.ts'
import { t } from '../texts.ts'

const CARDS = [
  { mode: 'classic', minutes: 1, picture: poster },
  { mode: 'campaign', minutes: 3, picture: levelPainter(at(CAMPAIGN, 11).bricks, skyOf(3)) },
  {
    mode: 'endless',
    minutes: 3,
    picture: levelPainter(makeLevel(optionsSchema.parse({ mode: 'endless' }), 4, 12), skyOf(5)),
  },
  { mode: 'deluxe', minutes: 20, picture },
] as const

export function modes(): Mode<Options>[] {
  return CARDS.map(({ mode, ...card }) => ({
    ...card,
    options: { mode, ownLevel: undefined },
    name: t(mode),
    line: t(`${mode}Hint`, { levels: CAMPAIGN.length }),
  }))
}
