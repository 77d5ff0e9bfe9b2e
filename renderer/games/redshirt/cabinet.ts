import type { Cabinet } from '#renderer/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { hasKit, type Options } from '#shared/games/redshirt/options.ts'
import type { Action, Event, State } from '#shared/games/redshirt/state.ts'
import { act, KIT_SCHEME } from './controls.ts'
import { featName, medalsName } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { Summary } from './hud/summary.tsx'
import { music } from './music.ts'
import { botName, leaderboardName, modeName } from './names.ts'
import { poster } from './poster.ts'
import { choices } from './setup/choices.ts'
import { Extras } from './setup/extras.tsx'
import { lessons } from './setup/lessons.ts'
import { modes } from './setup/modes.ts'
import { Preview } from './setup/preview.tsx'
import { FIELD } from './sprites/scenery/site.ts'
import { t } from './texts.ts'
import { RedshirtView } from './view/index.ts'
import './style.css'

export const cabinet: Cabinet<Options, State, Action, Event> = {
  game,
  accent: '#ff6259',
  title: () => t('title'),
  names: { leaderboard: leaderboardName, bot: botName, medals: medalsName, feat: featName },
  shelf: { tagline: () => t('tagline'), poster, demo: { mode: 'voyage', kit: true, ship: 4 } },
  setup: {
    modes,
    choices,
    lessons,
    initial: { kit: true },
    practice: { ship: 0 },
    isGenerated: ({ mode }) => mode === 'deep-space',
    Preview,
    Extras,
  },
  play: (options) => ({
    controls: { scheme: hasKit(options) ? KIT_SCHEME : STEERING, act },
    aspect: FIELD.width / FIELD.height,
    music,
    createView: (context) => new RedshirtView(context),
    Panel,
    Overlay,
  }),
  results: { Summary, describeBoards: (options) => modeName(options.mode, hasKit(options)) },
}
