import type { Cabinet } from '#renderer/games/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { game } from '#shared/games/redshirt/game.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Action, Event, State } from '#shared/games/redshirt/state.ts'
import { boardName, choices } from './choices.ts'
import { act } from './controls.ts'
import { Overlay, Panel, Summary } from './hud.tsx'
import { lessons } from './lessons.ts'
import { poster } from './poster.ts'
import { Preview } from './preview.tsx'
import { PriceList } from './price-list.tsx'
import { FIELD } from './scenery/site.ts'
import { t } from './texts.ts'
import { RedshirtView } from './view.ts'
import './style.css'

export const cabinet: Cabinet<Options, State, Action, Event> = {
  game,
  accent: '#ff6259',
  title: () => t('title'),
  tagline: () => t('tagline'),
  boardName,
  botName: (bot) => t(bot === 'cadet' ? 'cadet' : 'veteran'),
  poster,
  lessons,
  choices,
  practice: { ship: 0 },
  demo: { mode: 'voyage' },
  isGenerated: ({ mode }) => mode === 'deep-space',
  Preview,
  SetupExtras: PriceList,
  controls: { scheme: STEERING, act },
  aspect: () => FIELD.width / FIELD.height,
  createView: (context) => new RedshirtView(context),
  Panel,
  Overlay,
  Summary,
}
