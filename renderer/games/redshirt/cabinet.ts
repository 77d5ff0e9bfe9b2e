import type { Cabinet } from '#renderer/games/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { game } from '#shared/games/redshirt/game.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Action, Event, State } from '#shared/games/redshirt/state.ts'
import { act } from './controls.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { Summary } from './hud/summary.tsx'
import { boardName, botName } from './names.ts'
import { poster } from './poster.ts'
import { choices } from './setup/choices.ts'
import { SetupExtras } from './setup/extras.tsx'
import { lessons } from './setup/lessons.ts'
import { Preview } from './setup/preview.tsx'
import { FIELD } from './sprites/scenery/site.ts'
import { t } from './texts.ts'
import { RedshirtView } from './view/index.ts'
import './style.css'

export const cabinet: Cabinet<Options, State, Action, Event> = {
  game,
  accent: '#ff6259',
  title: () => t('title'),
  tagline: () => t('tagline'),
  boardName,
  botName,
  poster,
  lessons,
  choices,
  practice: { ship: 0 },
  demo: { mode: 'voyage' },
  isGenerated: ({ mode }) => mode === 'deep-space',
  describeBoards: ({ mode }) => t(mode),
  Preview,
  SetupExtras,
  controls: { scheme: STEERING, act },
  aspect: () => FIELD.width / FIELD.height,
  createView: (context) => new RedshirtView(context),
  Panel,
  Overlay,
  Summary,
}
