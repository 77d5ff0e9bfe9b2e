import type { Card } from '#renderer/cabinet.ts'
import { STEERING } from '#renderer/input/steering.ts'
import { PEOPLE, type Division } from '#shared/engine/leaderboards.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { Action, Event } from '#shared/games/pacman/state.ts'
import { versus as mode } from '#shared/games/pacman/versus/mode.ts'
import { pacManSeat, type VersusOptions, type VersusState } from '#shared/games/pacman/versus/state.ts'
import { TURN_TICKS } from '#shared/games/pacman/versus/step.ts'
import { describeMazes, LOOK, PLAIN_SETUP, playWith } from '../cards.ts'
import { act } from '../controls.ts'
import { describeFeat, medalsName } from '../goals.ts'
import { HURRY_TICKS } from '../music.ts'
import { botName } from '../names.ts'
import { versusLessons } from '../setup/lessons.ts'
import { PICTURES } from '../setup/pictures.ts'
import { SOUNDS } from '../sounds.ts'
import { seatHue } from '../sprites/seats.ts'
import type { Look } from '../view/look.ts'
import { LevelScenery } from '../view/scenery.ts'
import { VersusBanner, VersusPanel, VersusSummary } from './panel.tsx'
import { Pins } from './pins.ts'
import { t } from './texts.ts'

function ticksLeft({ phase, versus }: VersusState): number {
  return phase === 'playing' ? TURN_TICKS - versus.turnTicks : Infinity
}

const look: Look<VersusState> = {
  ...LOOK,
  // The walls have the colour of Pac-Man's seat.
  createScenery: (context, camera, sprites, state) =>
    new LevelScenery(context, camera, sprites, state, context.hues[seatHue(pacManSeat(state))]),
  createMarkers: (sprites, seats) => new Pins(sprites, seats),
  pacManSeat,
  hasPlainGhosts: true,
  ticksLeft,
  urgency: ({ versus }) => versus.turnTicks / TURN_TICKS,
  isNearEnd: (state) => ticksLeft(state) <= HURRY_TICKS,
  ending: undefined,
  endSound: SOUNDS.finish,
}

function leaderboard({ players, opponent = PEOPLE }: Division<VersusOptions>): string {
  const against = opponent === PEOPLE ? t('againstPeople') : t('against', { bot: botName(opponent) })
  return `${t('board', { players })} · ${against}`
}

export const versusCard: Card<Options, VersusState, Action, Event> = {
  mode,
  name: () => t('name'),
  line: () => t('line'),
  minutes: () => 5,
  picture: PICTURES.versus,
  names: { leaderboard, medals: medalsName, term: medalsName, feat: describeFeat },
  setup: { ...PLAIN_SETUP, lessons: versusLessons, seatHue: (_, seat) => seatHue(seat) },
  play: (options) => ({
    ...playWith(look, options),
    controls: {
      scheme: STEERING,
      act: (input, state, seat) => act(input, state, seat, state.versus.lastActions[seat]),
    },
    Panel: VersusPanel,
    Overlay: VersusBanner,
  }),
  results: { Summary: VersusSummary, describeBoards: (options) => describeMazes(options, t('name')) },
}
