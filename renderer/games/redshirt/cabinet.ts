import type { Cabinet } from '#renderer/cabinet.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { voyage } from '#shared/games/redshirt/modes.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import { classicCard, deepSpaceCard, voyageCard } from './cards.ts'
import { botName } from './names.ts'
import { poster } from './poster.ts'
import { t } from './texts.ts'
import './style.css'

export const cabinet: Cabinet<Options> = {
  game,
  accent: '#ff6259',
  title: () => t('title'),
  tagline: () => t('tagline'),
  poster,
  cards: [classicCard, voyageCard, deepSpaceCard],
  firstMode: voyage,
  demo: [voyage, { kit: true, ship: 4 }],
  botName,
}
