import type { Cabinet } from '#renderer/cabinet.ts'
import { at } from '#shared/engine/basics.ts'
import { game } from '#shared/games/horsechess/game.ts'
import { seatColours, type Options } from '#shared/games/horsechess/options.ts'
import type { Action, Event, State } from '#shared/games/horsechess/state.ts'
import { featName } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { Summary } from './hud/summary.tsx'
import { createUiStore, type UiStore } from './hud/ui-store.ts'
import { music } from './music.ts'
import { leaderboardName, botName } from './names.ts'
import { poster } from './poster.ts'
import { preferences } from './setup/choices.ts'
import { Extras } from './setup/extras.tsx'
import { lessons } from './setup/lessons.ts'
import { modes } from './setup/modes.ts'
import { Preview } from './setup/preview.tsx'
import { Seats } from './setup/seats.tsx'
import { t } from './texts.ts'
import { HorseChessView } from './view/index.ts'
import './style.css'
import './hud/overlay.css'
import './setup/style.css'

export const cabinet: Cabinet<Options, State, Action, Event, UiStore> = {
  game,
  accent: '#35d0a0',
  title: () => t('title'),
  names: { leaderboard: leaderboardName, bot: botName, medals: leaderboardName, feat: featName },
  shelf: { tagline: () => t('tagline'), poster, demo: { match: 'quick' } },
  setup: {
    modes,
    choices: () => [],
    preferences,
    lessons,
    Preview,
    Extras,
    Seats,
    seatHue: (options, seat) => at(seatColours(options), seat),
  },
  play: () => ({
    aspect: 1,
    createUiStore,
    music,
    createView: (context) => new HorseChessView(context),
    Panel,
    Overlay,
  }),
  results: { Summary },
}
