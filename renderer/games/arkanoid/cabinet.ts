import type { Cabinet } from '#renderer/games/cabinet.ts'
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
import { boardName, botName } from './names.ts'
import { poster } from './poster.ts'
import { choices } from './setup/choices.ts'
import { SetupExtras } from './setup/extras.tsx'
import { lessons } from './setup/lessons.ts'
import { Preview } from './setup/preview.tsx'
import { FRAME } from './sprites/shaft.ts'
import { t } from './texts.ts'
import { ArkanoidView } from './view/index.ts'
import './style.css'

export const cabinet: Cabinet<Options, State, Action, Event> = {
  game,
  accent: '#ff9f36',
  title: () => t('title'),
  tagline: () => t('tagline'),
  boardName,
  botName,
  poster,
  lessons,

  choices,
  initial: { mode: 'campaign' },
  practice: { startLevel: 1 },
  demo: { mode: 'campaign', startLevel: 13 },
  isGenerated: ({ mode }) => mode === 'endless',
  Preview,
  SetupExtras,
  pages: { levels: { Page: LevelsPage }, editor: { Page: EditorPage } },
  async openFile(file) {
    const isLevel = /\.dat$/i.test(file.name)
    if (isLevel) await importLevels([file])
    return isLevel
  },

  controls: { scheme: SCHEME, act },
  aspect: () => FRAME.width / FRAME.height,
  createView: (context) => new ArkanoidView(context),
  Panel,
  Overlay,
  Summary,
}
