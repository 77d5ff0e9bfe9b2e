import type { PlayParts } from '#renderer/cabinet.ts'
import type { Action } from '#shared/games/arkanoid/deluxe/actions.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import type { Event, State } from '#shared/games/arkanoid/deluxe/state.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { act, SCHEME } from './controls.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { music } from './music.ts'
import { DeluxeView } from './view/index.ts'
import './style.css'

export const deluxePlay: PlayParts<Options, State, Action, Event> = {
  controls: { scheme: SCHEME, act, touch: 'drag' },
  aspect: FIELD.width / FIELD.height,
  isWide: true,
  music,
  createView: (context) => new DeluxeView(context),
  Panel,
  Overlay,
}
