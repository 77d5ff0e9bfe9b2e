import type { Card } from '#renderer/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { classic, classicTeams, turf, turfTeams, type BiscMode } from '#shared/games/bisc/modes.ts'
import { TIME_LIMITS, type Options } from '#shared/games/bisc/options.ts'
import type { Event, State } from '#shared/games/bisc/state.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { act } from './controls.ts'
import { featName, termName } from './goals.ts'
import { hurry } from './hud/hurry.ts'
import { Overlay } from './hud/overlay.tsx'
import { Panel } from './hud/panel.tsx'
import { describeSeat, nextUp, Summary } from './hud/summary.tsx'
import { music } from './music.ts'
import { describeDivision } from './names.ts'
import { classicChoices, turfChoices } from './setup/choices.ts'
import { classicLessons, turfLessons } from './setup/lessons.ts'
import { PICTURES } from './setup/pictures.ts'
import { Preview } from './setup/preview.tsx'
import { seatHue } from './sprites/looks.ts'
import { t } from './texts.ts'
import { BiscView } from './view/index.ts'
import { ASPECT } from './view/scenery.ts'

type BiscCard = Card<Options, State, SteeringAction, Event>

/** Roughly: a match takes some rounds more than are needed to win it. */
function minutesOf(roundSeconds: number, firstTo: number): number {
  return Math.max(1, Math.round(((1.5 * firstTo - 0.5) * roundSeconds) / 60))
}

function titled(
  mode: BiscMode,
  key: keyof typeof PICTURES,
): Pick<BiscCard, 'mode' | 'name' | 'line' | 'picture' | 'names'> {
  const usualSeconds = mode.options.defaults?.timeLimit ?? TIME_LIMITS.classic
  return {
    mode,
    name: () => t(key),
    line: () => t(`${key}Line`),
    picture: PICTURES[key],
    names: {
      leaderboard: (division) => `${t(key)} · ${describeDivision(division, usualSeconds)}`,
      term: termName,
      feat: featName,
    },
  }
}

export const classicCard: BiscCard = {
  ...titled(classic, 'classic'),
  minutes: ({ timeLimit, firstTo }) => minutesOf(Math.min(60, timeLimit || 60), firstTo),
  setup: {
    choices: classicChoices,
    // A round can be over in seconds, so it is offered as a match.
    initial: { firstTo: 3 },
    firstOpponent: 'gentle',
    isGenerated: ({ arena }) => arena === 'generated',
    lessons: classicLessons,
    Preview,
    seatHue,
  },
  play: () => ({
    controls: { scheme: STEERING, act, touch: 'flick' },
    hurry,
    aspect: ASPECT,
    music,
    createView: (context) => new BiscView(context),
    Panel,
    Overlay,
  }),
  results: { Summary, describeSeat, isSetupNext: true, nextUp },
}

export const turfCard: BiscCard = {
  ...classicCard,
  ...titled(turf, 'turf'),
  minutes: ({ timeLimit, firstTo }) => minutesOf(timeLimit, firstTo),
  setup: { ...classicCard.setup, choices: turfChoices, initial: {}, lessons: turfLessons },
  results: { Summary, describeSeat, nextUp },
}

export const classicTeamsCard = { ...classicCard, ...titled(classicTeams, 'classicTeams') }
export const turfTeamsCard = { ...turfCard, ...titled(turfTeams, 'turfTeams') }
