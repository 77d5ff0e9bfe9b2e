import { createElement } from 'react'
import type { Card } from '#renderer/cabinet.ts'
import { at } from '#shared/engine/basics.ts'
import type { Match } from '#shared/games/horsechess/modes.ts'
import { seatColours, wishedColours, type Options } from '#shared/games/horsechess/options.ts'
import { rulesOf } from '#shared/games/horsechess/rules.ts'
import type { Action, Event, State } from '#shared/games/horsechess/state.ts'
import { featName } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { Summary } from './hud/summary.tsx'
import { createUiStore, type UiStore } from './hud/ui-store.ts'
import { music } from './music.ts'
import { Extras } from './setup/extras.tsx'
import { HouseRules } from './setup/house-rules.tsx'
import { lessons } from './setup/lessons.ts'
import { usualMinutes } from './setup/minutes.ts'
import { PICTURES } from './setup/pictures.ts'
import { Preview } from './setup/preview.tsx'
import { Seats } from './setup/seats.tsx'
import { t as setupText } from './setup/texts.ts'
import { t } from './texts.ts'
import { HorseChessView } from './view/index.ts'

/** `key` names the card's texts and its picture. */
export function defineCard(
  mode: Match,
  key: keyof typeof PICTURES,
): Card<Options, State, Action, Event, UiStore> {
  const { preset } = mode
  return {
    mode,
    name: () => t(key),
    line: () => setupText(`${key}Line`),
    minutes: usualMinutes,
    picture: PICTURES[key],
    names: {
      leaderboard: ({ doubles }) => (doubles ? t('withDoubles', { match: t(key) }) : t(key)),
      feat: featName,
    },
    setup: {
      choices: () => [],
      lessons: (options) => lessons(rulesOf(preset, options)),
      Preview,
      Extras,
      Options: (props) => createElement(HouseRules, { ...props, preset, name: t(key) }),
      Seats,
      seatHue: (options, seat) => at(seatColours(options), seat),
      takeHues: (options, wishes) => ({ colours: wishedColours(options, wishes) }),
    },
    play: (options) => ({
      aspect: 1,
      createUiStore,
      music,
      createView: (context) => new HorseChessView(context, rulesOf(preset, options)),
      Panel,
      Overlay,
    }),
    results: {
      againLine: () => t('againLine'),
      Summary,
      describeBoards: ({ diceKey }) => (diceKey ? t('partyDice') : ''),
    },
  }
}
