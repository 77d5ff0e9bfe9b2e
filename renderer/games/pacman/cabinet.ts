import type { Cabinet } from '#renderer/cabinet.ts'
import { game } from '#shared/games/pacman/game.ts'
import { regular } from '#shared/games/pacman/modes.ts'
import { MIXED, type Options } from '#shared/games/pacman/options.ts'
import { regularCard } from './cards.ts'
import { botName } from './names.ts'
import { poster } from './poster.ts'
import { sprintCard } from './sprint/card.ts'
import { PAC_MAN_COLOUR } from './sprites/pac-man.ts'
import { t } from './texts.ts'
import { versusCard } from './versus/card.ts'
import './style.css'

export const cabinet: Cabinet<Options> = {
  game,
  accent: PAC_MAN_COLOUR,
  title: () => t('title'),
  tagline: () => t('tagline'),
  poster,
  cards: [regularCard, sprintCard, versusCard],
  demo: [regular, { algorithm: MIXED }],
  botName,
}
