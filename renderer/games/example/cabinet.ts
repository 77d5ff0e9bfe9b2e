import type { Cabinet } from '#renderer/cabinet.ts'
import { game } from '#shared/games/example/game.ts'
import type { Options } from '#shared/games/example/options.ts'
import { calmCard } from './cards.tsx'
import { t } from './texts.ts'
import { windyCard } from './windy.ts'

export const cabinet: Cabinet<Options> = {
  game,
  accent: '#c8f169',
  title: () => t('title'),
  tagline: () => t('tagline'),
  poster: calmCard.picture,
  cards: [calmCard, windyCard],
  botName: () => t('bot'),
}
