import type { Cabinet } from '#renderer/cabinet.ts'
import { game } from '#shared/games/bisc/game.ts'
import { classic, turf } from '#shared/games/bisc/modes.ts'
import type { Options } from '#shared/games/bisc/options.ts'
import { classicCard, classicTeamsCard, turfCard, turfTeamsCard } from './cards.ts'
import { botName, formatCells, formatShare } from './names.ts'
import { poster } from './poster.ts'
import { ACCENT } from './sprites/looks.ts'
import { t } from './texts.ts'
import './style.css'

export const cabinet: Cabinet<Options> = {
  game,
  accent: ACCENT,
  title: () => 'BISC',
  tagline: () => t('tagline'),
  poster,
  cards: [classicCard, turfCard, classicTeamsCard, turfTeamsCard],
  firstMode: turf,
  demo: [classic, { players: 4, size: 30, timeLimit: 45 }],
  botName,
  formatScore: (share) => formatShare(share, 2),
  formatScoreSoFar: formatCells,
}
