import { createElement } from 'react'
import type { Cabinet, PlayParts } from '#renderer/cabinet.ts'
import { at } from '#shared/engine/basics.ts'
import { game, isDeluxe, type AnyAction, type AnyEvent, type AnyState } from '#shared/games/arkanoid/game.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import type { Action, Event, State } from '#shared/games/arkanoid/state.ts'
import { act, SCHEME } from './controls.ts'
import { Summary as DeluxeSummary } from './deluxe/hud/summary.tsx'
import { deluxePlay } from './deluxe/play.ts'
import { choices as deluxeChoices } from './deluxe/setup/choices.ts'
import { lessons as deluxeLessons } from './deluxe/setup/lessons.ts'
import { Preview as DeluxePreview } from './deluxe/setup/preview.tsx'
import { SEAT_HUES } from './deluxe/sprites/pieces.ts'
import { EditorPage } from './editor/page.tsx'
import { goalNames } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { Summary } from './hud/summary.tsx'
import { importLevels } from './levels/import.tsx'
import { LevelsPage } from './levels/page.tsx'
import { music } from './music.ts'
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

const classicPlay: PlayParts<Options, State, Action, Event> = {
  controls: { scheme: SCHEME, act, touch: 'drag' },
  aspect: FRAME.width / FRAME.height,
  music,
  createView: (context) => new ArkanoidView(context),
  Panel,
  Overlay,
}

export const cabinet: Cabinet<Options, AnyState, AnyAction, AnyEvent> = {
  game,
  accent: '#ff9f36',
  title: () => t('title'),
  names: { leaderboard: leaderboardName, bot: botName, ...goalNames },
  shelf: { tagline: () => t('tagline'), poster, demo: { mode: 'deluxe', startLevel: 10 } },
  setup: {
    modes,
    choices: (options, isPractice) =>
      (options.mode === 'deluxe' ? deluxeChoices : choices)(options, isPractice),
    lessons: ({ mode }) => (mode === 'deluxe' ? deluxeLessons() : lessons()),
    initial: { mode: 'deluxe' },
    practice: { startLevel: 1 },
    isGenerated: ({ mode }) => mode === 'endless',
    Preview: (props) => createElement(props.options.mode === 'deluxe' ? DeluxePreview : Preview, props),
    Extras,
    seatHue: (_options, seat) => at(SEAT_HUES, seat),
    pages: { levels: { Page: LevelsPage }, editor: { Page: EditorPage } },
    async openFile(file) {
      const isLevel = /\.(dat|level)$/i.test(file.name)
      if (isLevel) await importLevels([file])
      return isLevel
    },
  },
  play: ({ mode }) => (mode === 'deluxe' ? deluxePlay : classicPlay),
  results: {
    Summary: ({ state, ...props }) =>
      isDeluxe(state)
        ? createElement(DeluxeSummary, { ...props, state })
        : createElement(Summary, { ...props, state }),
  },
}
