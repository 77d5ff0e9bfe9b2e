import { createElement } from 'react'
import type { Card } from '#renderer/cabinet.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { sprint as mode } from '#shared/games/pacman/sprint/mode.ts'
import { paceRules, streakFactor, TOP_PACE } from '#shared/games/pacman/sprint/pace.ts'
import { fruitPlaces } from '#shared/games/pacman/sprint/scene.ts'
import { SPRINT_TICKS, type SprintState } from '#shared/games/pacman/sprint/state.ts'
import type { Action, Event } from '#shared/games/pacman/state.ts'
import { WIDE_SIZE } from '#shared/maze/wide.ts'
import { describeMazes, LOOK, PLAIN_SETUP, playWith } from '../cards.ts'
import { describeFeat } from '../goals.ts'
import { HURRY_TICKS } from '../music.ts'
import { sprintLessons } from '../setup/lessons.ts'
import { PICTURES } from '../setup/pictures.ts'
import { SOUNDS } from '../sounds.ts'
import { DOT_COLOUR, PAC_MAN_COLOUR } from '../sprites/pac-man.ts'
import type { Feedback } from '../view/feedback.ts'
import type { Look } from '../view/look.ts'
import { SprintPanel } from './panel.tsx'
import { SprintScenery } from './scenery.ts'
import { SprintSummary } from './summary.tsx'
import { t } from './texts.ts'

function react(feedback: Feedback, { pacMan, sprint }: SprintState, event: Event): void {
  const { context } = feedback
  const above = { x: pacMan.x, y: pacMan.y - 12 }
  switch (event.type) {
    case 'half-cleared':
      feedback.sparkle(pacMan, DOT_COLOUR, 16)
      return context.play(SOUNDS.halfCleared)
    case 'carving':
      return context.play(SOUNDS.carving)
    case 'passage-dug':
      feedback.sparkle(event.place, COLOURS.gold, 6)
      return feedback.playAt(event.place, SOUNDS.passageDug)
    case 'wall-built':
      feedback.ring(event.place, COLOURS.text, 1.4)
      return feedback.playAt(event.place, SOUNDS.wallBuilt)
    case 'dots-laid':
      return context.play(SOUNDS.dotsLaid)
    case 'pace-rose':
      feedback.say(above, t('paceRose', { pace: sprint.pace }), PAC_MAN_COLOUR)
      return context.play(SOUNDS.paceRose)
    case 'streak-rose':
      feedback.say(above, t('streakRose', { factor: streakFactor(sprint.streak) }), COLOURS.good)
      return context.play(SOUNDS.streakRose)
    case 'streak-broken':
      feedback.say(above, t('streakBroken'), COLOURS.danger)
      return context.play(SOUNDS.streakBroken)
    case 'chained':
      feedback.say(above, t('chained'), context.hues.cyan)
      return context.play(SOUNDS.chained)
  }
}

const ticksLeft = ({ sprint }: SprintState): number => SPRINT_TICKS - sprint.ticks

const look: Look<SprintState> = {
  ...LOOK,
  size: () => WIDE_SIZE,
  createScenery: (context, camera, sprites) => new SprintScenery(context, camera, sprites),
  fruits: (state) =>
    fruitPlaces(state).map((place) => ({ fruit: paceRules(state.sprint.pace).fruit, place })),
  ticksLeft,
  urgency: ({ sprint }) => sprint.pace / TOP_PACE,
  isNearEnd: (state) => ticksLeft(state) <= HURRY_TICKS,
  ending: () => t('timeUp'),
  endSound: SOUNDS.finish,
  react,
}

export const sprintCard: Card<Options, SprintState, Action, Event> = {
  mode,
  name: () => t('name'),
  line: () => t('line'),
  minutes: () => 5,
  picture: PICTURES.sprint,
  names: { feat: describeFeat },
  setup: { ...PLAIN_SETUP, lessons: sprintLessons },
  play: (options) => ({ ...playWith(look, options), Panel: SprintPanel }),
  results: {
    headline: () => t('timeUp'),
    Summary: ({ state, seats }) => createElement(SprintSummary, { state, name: seats[0]?.name ?? '' }),
    describeBoards: (options) => describeMazes(options, t('name')),
  },
}
