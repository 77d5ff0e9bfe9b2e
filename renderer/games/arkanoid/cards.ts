import { createElement } from 'react'
import type { Card } from '#renderer/cabinet.ts'
import type { Painter } from '#renderer/stage/paint.ts'
import { at } from '#shared/engine/basics.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { endlessLevel } from '#shared/games/arkanoid/levels/endless.ts'
import { campaign, classic, endless, type ShaftMode } from '#shared/games/arkanoid/modes.ts'
import type { Options } from '#shared/games/arkanoid/options.ts'
import type { Action, Event, State } from '#shared/games/arkanoid/state.ts'
import { act, RACE_SCHEME, SCHEME } from './controls.ts'
import { goalNames } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
// The cards of the three modes with MLGame's physics.
import { Panel, Summary } from './hud/panel.tsx'
import { music } from './music.ts'
import { poster } from './poster.ts'
import { difficultyChoice, startLevelChoice } from './setup/choices.ts'
import { ClassicExtras, Extras, LevelPages } from './setup/extras.tsx'
import { lessons } from './setup/lessons.ts'
import { Preview } from './setup/preview.tsx'
import { levelPainter } from './sprites/level.ts'
import { skyOf } from './sprites/scenery.ts'
import { FRAME } from './sprites/shaft.ts'
import { t } from './texts.ts'
import { ArkanoidView } from './view/index.ts'

type ShaftCard = Card<Options, State, Action, Event>

function defineCard(
  mode: ShaftMode,
  key: 'classic' | 'campaign' | 'endless',
  { minutes, picture, ...setup }: { minutes: number; picture: Painter } & Partial<ShaftCard['setup']>,
): ShaftCard {
  return {
    mode,
    name: () => t(key),
    line: () => t(`${key}Hint`, { levels: CAMPAIGN.length }),
    minutes: () => minutes,
    picture,
    names: { ...goalNames, leaderboard: ({ difficulty }) => `${t(key)} · ${t(difficulty)}` },
    setup: {
      choices: (_, isPractice) => [difficultyChoice(), ...(isPractice ? [startLevelChoice()] : [])],
      practice: { startLevel: 1 },
      lessons,
      Preview: (props) => createElement(Preview, { ...props, mode }),
      Extras,
      Options: LevelPages,
      ...setup,
    },
    play: () => ({
      controls: { scheme: SCHEME, raceScheme: RACE_SCHEME, act, touch: 'drag' },
      aspect: FRAME.width / FRAME.height,
      music,
      lives: ({ balls }) => balls,
      createView: (context) => new ArkanoidView(context),
      Panel,
      Overlay,
    }),
    results: { Summary },
  }
}

export const classicCard = defineCard(classic, 'classic', {
  minutes: 1,
  picture: poster,
  choices: () => [difficultyChoice()],
  Extras: ClassicExtras,
})

export const campaignCard = defineCard(campaign, 'campaign', {
  minutes: 3,
  picture: levelPainter(at(CAMPAIGN, 11).bricks, skyOf(3)),
})

export const endlessCard = defineCard(endless, 'endless', {
  minutes: 3,
  picture: levelPainter(endlessLevel(4, 12), skyOf(5)),
  isGenerated: () => true,
})
