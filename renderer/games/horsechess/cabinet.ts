import type { Cabinet } from '#renderer/games/cabinet.ts'
import { at } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/horsechess/bots/index.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { seatColours, type Options } from '#shared/games/horsechess/options.ts'
import type { Action, Event, State } from '#shared/games/horsechess/state.ts'
import { Panel } from './hud/index.tsx'
import { LanguageRow } from './hud/language.tsx'
import { Overlay } from './hud/overlay.tsx'
import { Summary } from './hud/summary.tsx'
import { poster } from './poster.ts'
import { choices, preferences } from './setup/choices.ts'
import { lessons } from './setup/lessons.ts'
import { ColourButton, Preview } from './setup/preview.tsx'
import { t } from './texts.ts'
import { createView } from './view/index.ts'

function boardName(board: string): string {
  const match = t(board.startsWith('quick') ? 'quick' : 'standard')
  return board.endsWith('-doubles') ? t('withDoubles', { match }) : match
}

const isBot = (name: string): name is keyof typeof BOTS => Object.hasOwn(BOTS, name)

export const cabinet: Cabinet<Options, State, Action, Event> = {
  game,
  accent: '#35d0a0',
  title: () => t('title'),
  tagline: () => t('tagline'),
  boardName,
  botName: (bot) => (isBot(bot) ? t(bot) : bot),
  poster,
  lessons,
  choices,
  preferences,
  demo: { match: 'quick' },
  Preview,
  SetupExtras: LanguageRow,
  SeatExtras: ColourButton,
  seatHue: (options, seat) => at(seatColours(options), seat),
  aspect: () => 1,
  createView,
  Panel,
  Overlay,
  Summary,
}
