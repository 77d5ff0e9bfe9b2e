// The original game's card, and what the other modes' cards take from it.
import { createElement } from 'react'
import type { Card, PlayParts } from '#renderer/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { regular } from '#shared/games/pacman/modes.ts'
import { mazeSize, type Options } from '#shared/games/pacman/options.ts'
import type { Action, Event, State } from '#shared/games/pacman/state.ts'
import { act } from './controls.ts'
import { describeFeat, medalsName } from './goals.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel, Summary } from './hud/panel.tsx'
import { music } from './music.ts'
import { leaderboardName, shapeName } from './names.ts'
import { choices, plainChoices } from './setup/choices.ts'
import { lessons } from './setup/lessons.ts'
import { PICTURES } from './setup/pictures.ts'
import { Preview } from './setup/preview.tsx'
import { SOUNDS } from './sounds.ts'
import { levelColour } from './sprites/walls.ts'
import { t } from './texts.ts'
import { isReadableWhole } from './view/camera.ts'
import { PacManView } from './view/index.ts'
import type { Look } from './view/look.ts'
import { LevelScenery } from './view/scenery.ts'

const LAST_DOTS = 20

export const LOOK: Look = {
  size: mazeSize,
  createScenery: (context, camera, sprites, state) =>
    new LevelScenery(context, camera, sprites, state, levelColour(state.level)),
  pacManSeat: () => 0,
  ticksLeft: () => Infinity,
  urgency: ({ dotsLeft, maze }) => 1 - dotsLeft / layoutOf(maze).dots.length,
  isNearEnd: ({ dotsLeft }) => dotsLeft <= LAST_DOTS,
  ending: () => t('gameOver'),
  endSound: SOUNDS.gameOver,
}

export function playWith<Own extends State>(
  look: Look<Own>,
  options: Options,
): Omit<PlayParts<Options, Own, Action, Event>, 'Panel'> {
  const size = look.size(options)
  return {
    controls: { scheme: STEERING, act: (input, state, seat) => act(input, state, seat, state.lastAction) },
    aspect: isReadableWhole(size) ? size.width / size.height : undefined,
    music: (state) => music(state, look.isNearEnd(state)),
    lives: ({ lives }) => lives,
    createView: (context) => new PacManView(context, look),
  }
}

/** For the results, so that a friend can get the same mazes. */
export function describeMazes({ algorithm }: Options, shape: string): string {
  return `${t(`algorithm.${algorithm}`)}, ${shape}`
}

export const regularCard: Card<Options, State, Action, Event> = {
  mode: regular,
  name: () => t('regular'),
  line: () => t('regular.line'),
  minutes: () => 4,
  picture: PICTURES.regular,
  names: { leaderboard: leaderboardName, medals: medalsName, feat: describeFeat },
  setup: {
    choices,
    initial: { loops: 'some' },
    practice: { level: 1, endlessLives: true, overlay: true },
    isGenerated: () => true,
    lessons,
    Preview: (props) => createElement(Preview, { ...props, isGraded: true }),
  },
  play: (options) => ({ ...playWith(LOOK, options), Panel, Overlay }),
  results: { Summary, describeBoards: (options) => describeMazes(options, shapeName(options)) },
}

/** For the modes that shape their own mazes. */
export const PLAIN_SETUP = {
  choices: plainChoices,
  practice: { overlay: true },
  isGenerated: () => true,
  Preview,
}
