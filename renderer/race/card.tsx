import type { Cabinet, Card, PlayParts, SetupParts } from '#renderer/cabinet.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { at, range } from '#shared/engine/basics.ts'
import { optionsFor } from '#shared/engine/game.ts'
import {
  canRace,
  laneOptions,
  RACE_SECONDS,
  raceOf,
  withHelp,
  type Race,
  type RaceEvent,
  type RaceState,
} from '#shared/engine/race.ts'
import { Clock, HURRY_SECONDS, laneHues, LaneOverlay, Lanes, Lives, RaceTable, secondsLeft } from './hud.tsx'
import { laneBoxes } from './layout.ts'
import { t } from './texts.ts'
import { leadingLane, RaceView } from './view.ts'

type RaceParts = PlayParts<unknown, RaceState, string, RaceEvent, unknown[]>

const WHOLE_FIELD = { x: 0, y: 0, width: 1, height: 1 }

/** A phone shows its own lane large, and only the scores of the others. */
function playOf(race: Race, card: Card, options: unknown, ownSeat: number | undefined): RaceParts {
  const solo = card.play(laneOptions(options))
  const { controls } = solo
  const count = (options as { race: number }).race
  const shared: Omit<RaceParts, 'createView' | 'Panel'> = {
    controls: controls && {
      ...controls,
      scheme: controls.raceScheme ?? controls.scheme,
      act: (input, { lanes }, seat) => controls.act(input, at(lanes, seat).state, 0),
    },
    music(state, seats) {
      const leader = leadingLane(race, state, seats)
      const cue = solo.music?.(at(state.lanes, leader).state, [at(seats, leader)])
      return cue && { ...cue, layers: { ...cue.layers, hurry: secondsLeft(race, state) <= HURRY_SECONDS } }
    },
    createUiStore: () => range(count).map(() => solo.createUiStore?.()),
    isWide: true,
  }
  if (ownSeat !== undefined)
    return {
      ...shared,
      aspect: solo.aspect,
      createView: (context) => new RaceView(context, race, solo, new Map([[ownSeat, WHOLE_FIELD]])),
      Overlay: (hud) => <LaneOverlay {...hud} race={race} solo={solo} seat={ownSeat} />,
      Panel: (hud) => (
        <>
          <Clock race={race} state={hud.state}>
            <Lives solo={solo} lane={at(hud.state.lanes, ownSeat)} />
          </Clock>
          <RaceTable {...hud} race={race} />
        </>
      ),
    }
  return {
    ...shared,
    createView: (context) =>
      new RaceView(
        context,
        race,
        solo,
        new Map(laneBoxes(count, context.width / context.height, solo.aspect).entries()),
      ),
    Overlay: (hud) => <Lanes {...hud} race={race} solo={solo} />,
    Panel: ({ state }) => <Clock race={race} state={state} />,
  }
}

function setupOf({ setup, mode }: Card): SetupParts<unknown> {
  const start = mode.raceStart ?? {}
  return {
    // Every stage is open. Of what only Practice may choose, a race has what its start sets.
    choices(options) {
      const all = [true, false].flatMap((isPractice) => setup.choices(options, isPractice, Infinity))
      return all
        .filter(({ key }, index) => all.findIndex((other) => other.key === key) === index)
        .filter(({ key }) => key in start || !(key in (setup.practice ?? {})))
        .map((choice) => ({ ...choice, isMain: false }))
    },
    initial: { ...setup.initial, ...start },
    isGenerated: (options) => setup.isGenerated?.(options) ?? false,
    lessons: (options) => setup.lessons(options),
    Preview: setup.Preview,
    Extras: setup.Extras,
    Options: setup.Options,
    seatHue: (_options, seat, seats) => at(laneHues(seats), seat),
  }
}

function raceCard(card: Card): Card<unknown, RaceState, string, RaceEvent, unknown[]> {
  const race = raceOf(card.mode)
  return {
    mode: race,
    name: () => t('name', { mode: card.name() }),
    line: () => t('line'),
    minutes: () => RACE_SECONDS / 60,
    picture: card.picture,
    setup: setupOf(card),
    play: (options, ownSeat) => playOf(race, card, options, ownSeat),
    results: {
      Summary: (props) => <RaceTable {...props} race={race} />,
      describeSeat: (state, seat, seats) =>
        formatNumber(at(withHelp(race.standing(state), seats).scores, seat)),
      describeBoards: card.results?.describeBoards?.bind(card.results),
    },
  }
}

/** Gives every mode that one can play alone a race. */
export function withRaces(cabinet: Cabinet): Cabinet {
  const solos = cabinet.cards.filter(({ mode }) => canRace(mode, optionsFor(cabinet.game, mode)))
  return Object.assign(cabinet, { races: solos.map(raceCard) })
}
