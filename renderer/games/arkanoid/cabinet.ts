import type { Cabinet } from '#renderer/cabinet.ts'
import { isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/arkanoid/bots/index.ts'
import { deluxe } from '#shared/games/arkanoid/deluxe/mode.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { campaignCard, classicCard, endlessCard } from './cards.ts'
import { deluxeCard } from './deluxe/card.ts'
import { EditorPage } from './editor/page.tsx'
import { importLevels } from './levels/import.tsx'
import { LevelsPage } from './levels/page.tsx'
import { poster } from './poster.ts'
import { t } from './texts.ts'
import './style.css'

export const cabinet: Cabinet<Options> = {
  game,
  accent: '#ff9f36',
  title: () => t('title'),
  tagline: () => t('tagline'),
  poster,
  cards: [classicCard, campaignCard, endlessCard, deluxeCard],
  firstMode: deluxe,
  demo: [deluxe, { startLevel: 10 }],
  botName,
  pages: { levels: { Page: LevelsPage }, editor: { Page: EditorPage } },
  async openFile(file) {
    if (!/\.(dat|level)$/i.test(file.name)) return undefined
    return (await importLevels([file])) > 0 ? { page: 'levels' } : {}
  },
}

function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}
