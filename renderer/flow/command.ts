// Plays the runs that a command line asks for.
import { cabinetOf } from '#renderer/games/index.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { freshSeed, type Exits, type Plan } from '#renderer/play/plan.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { asEntrant, members, replaceCompany, turnHolder } from '#renderer/state/company.ts'
import { ensurePlayer } from '#renderer/state/players.ts'
import type { Launch } from '#shared/bridge.ts'
import { playerNamed } from '#shared/data/players.ts'
import { modeOf } from '#shared/engine/mode.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { isLocal, isPerson, type Seat } from '#shared/engine/seat.ts'
import { watchRecording } from './replays.ts'
import { pauseCurrentPlay, quit, startNextRun, startPlay } from './runs.ts'

type Series = Extract<Launch, { kind: 'play' }>

function exitsOf(request: Series, index: number): Exits {
  const isCommandWindow = useArcade.getState().host.isCommandWindow
  const isLast = index + 1 >= (request.rounds ?? Infinity)
  const next = (): void => startNextRun(planRun(request, index + 1))
  return {
    // After the last run it quits, unless a top score still needs a name.
    afterEnd: (needsName) => (isLast ? (needsName ? undefined : quit) : isCommandWindow ? next : undefined),
    afterLeave: isCommandWindow || request.rounds !== undefined ? quit : undefined,
    // As in MLGame, Esc ends a command whose bots play run after run.
    isLeftByEscape: !request.seats.some(isPerson),
  }
}

/** Those who are named are the company from now on. If nobody is, whoever is in takes the people's seats. */
function withPeople(seats: readonly Seat[]): Seat[] {
  const named = seats.filter((seat) => isPerson(seat) && seat.name !== '')
  if (named.length > 0) replaceCompany(named.map(({ name }) => ensurePlayer(name).name))
  const locals = [...new Set([turnHolder(), ...members()].filter(isLocal).map(({ name }) => name))]
  return seats.map((seat) => {
    if (!isPerson(seat)) return seat
    const name = seat.name || (named.length > 0 ? undefined : locals.shift())
    return (name && playerNamed(members(), name)) || seat
  })
}

/** Runs count from 0. */
function planRun(request: Series, index: number): Plan {
  const { game, options, seats, seed, fps, maxFrames, writesLog, isWatched } = request
  const cabinet = cabinetOf(game)
  const named = namedSeats(seats.map((seat) => (seat.kind === 'builtin' ? { ...seat, name: '' } : seat)))
  return {
    cabinet,
    options,
    seats: modeOf(cabinet.game, options).lane ? named.map(asEntrant) : named,
    seed: seed === undefined ? freshSeed() : (seed + index) % (MAX_SEED + 1),
    purpose: 'play',
    marks: seed === undefined ? {} : { hasTypedSeed: true },
    ticksPerSecond: fps,
    maxTicks: maxFrames,
    writesLog,
    isWatched,
    exits: exitsOf(request, index),
  }
}

export async function launch(request: Launch): Promise<void> {
  pauseCurrentPlay()
  if (request.kind === 'replay') watchRecording(request.recording)
  else if (request.kind === 'company') replaceCompany(request.names.map((name) => ensurePlayer(name).name))
  else await startPlay(planRun({ ...request, seats: withPeople(request.seats) }, 0))
}
