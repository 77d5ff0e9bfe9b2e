import type { Cabinet } from '#renderer/cabinet.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { dash, family, oneDie, quick, standard } from '#shared/games/horsechess/modes.ts'
import type { Options } from '#shared/games/horsechess/options.ts'
import { defineCard } from './cards.ts'
import { botName } from './names.ts'
import { poster } from './poster.ts'
import { preferences } from './setup/choices.ts'
import { t } from './texts.ts'
import './style.css'
import './hud/overlay.css'
import './setup/style.css'

export const cabinet: Cabinet<Options> = {
  game,
  accent: '#35d0a0',
  title: () => t('title'),
  tagline: () => t('tagline'),
  poster,
  cards: [
    defineCard(standard, 'standard'),
    defineCard(quick, 'quick'),
    defineCard(family, 'family'),
    defineCard(oneDie, 'one-die'),
    defineCard(dash, 'dash'),
  ],
  firstMode: dash,
  demo: [quick],
  botName,
  preferences,
}
