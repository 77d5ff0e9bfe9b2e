import type { Card } from '#renderer/cabinet.ts'
import { at } from '#shared/engine/basics.ts'
import type { Action } from '#shared/games/arkanoid/deluxe/actions.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import { deluxe } from '#shared/games/arkanoid/deluxe/mode.ts'
import type { Event, State } from '#shared/games/arkanoid/deluxe/state.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import { goalNames } from '../goals.ts'
import { Extras, LevelPages } from '../setup/extras.tsx'
import { t } from '../texts.ts'
import { act, SCHEME } from './controls.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel, Summary } from './hud/panel.tsx'
import { music } from './music.ts'
import { choices } from './setup/choices.ts'
import { lessons, picture } from './setup/lessons.ts'
import { Preview } from './setup/preview.tsx'
import { SEAT_HUES } from './sprites/pieces.ts'
import { DeluxeView } from './view/index.ts'
import './style.css'

function leaderboard({ players, difficulty }: Options): string {
  return [t('deluxe'), ...(players > 1 ? [t('together')] : []), t(difficulty)].join(' · ')
}

export const deluxeCard: Card<Options, State, Action, Event> = {
  mode: deluxe,
  name: () => t('deluxe'),
  line: () => t('deluxeHint'),
  minutes: () => 20,
  picture,
  names: { ...goalNames, leaderboard },
  setup: {
    choices,
    practice: { startLevel: 1 },
    lessons,
    Preview,
    Extras,
    Options: LevelPages,
    seatHue: (_options, seat) => at(SEAT_HUES, seat),
  },
  play: () => ({
    controls: { scheme: SCHEME, act, touch: 'drag' },
    aspect: FIELD.width / FIELD.height,
    isWide: true,
    music,
    lives: ({ lives }) => lives,
    createView: (context) => new DeluxeView(context),
    Panel,
    Overlay,
  }),
  results: { Summary },
}
