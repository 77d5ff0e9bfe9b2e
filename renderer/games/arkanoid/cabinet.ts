import type { Cabinet } from '#renderer/cabinet.ts'
import { game } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import type { Action, Event, State } from '#shared/games/arkanoid/state.ts'
import { act, SCHEME } from './controls.ts'
import { EditorPage } from './editor/page.tsx'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { Summary } from './hud/summary.tsx'
import { importLevels } from './levels/import.tsx'
import { LevelsPage } from './levels/page.tsx'
import { leaderboardName, botName } from './names.ts'
import { poster } from './poster.ts'
import { choices } from './setup/choices.ts'
import { Extras } from './setup/extras.tsx'
import { lessons } from './setup/lessons.ts'
import { modes } from './setup/modes.ts'
import { Preview } from './setup/preview.tsx'
import { FRAME } from './sprites/shaft.ts'
import { t } from './texts.ts'
import { ArkanoidView } from './view/index.ts'
import './style.css'

export const cabinet: Cabinet<Options, State, Action, Event> = {
  game,
  accent: '#ff9f36',
  title: () => t('title'),
  names: { leaderboard: leaderboardName, bot: botName },
  shelf: { tagline: () => t('tagline'), poster, demo: { mode: 'campaign', startLevel: 13 } },
  setup: {
    modes,
    choices,
    lessons,
    initial: { mode: 'campaign' },
    practice: { startLevel: 1 },
    isGenerated: ({ mode }) => mode === 'endless',
    Preview,
    Extras,
    pages: { levels: { Page: LevelsPage }, editor: { Page: EditorPage } },
    async openFile(file) {
      const isLevel = /\.dat$/i.test(file.name)
      if (isLevel) await importLevels([file])
      return isLevel
    },
  },
  play: () => ({
    controls: { scheme: SCHEME, act, touch: 'drag' },
    aspect: FRAME.width / FRAME.height,
    createView: (context) => new ArkanoidView(context),
    Panel,
    Overlay,
  }),
  results: { Summary },
}
