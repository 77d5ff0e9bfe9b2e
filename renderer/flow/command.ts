// Plays the rounds that a command line asks for.
import { cabinetOf } from '#renderer/games/index.ts'
import { namedSeats } from '#renderer/play/describe.ts'
import { freshSeed, type Exits, type Plan } from '#renderer/play/plan.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import type { Launch } from '#shared/bridge.ts'
import { MAX_SEED } from '#shared/engine/random.ts'
import { isPerson } from '#shared/engine/seat.ts'
import { watchRecording } from './replays.ts'
import { pauseCurrentPlay, quit, startNextRound, startPlay } from './runs.ts'

type Rounds = Extract<Launch, { kind: 'play' }>

function exitsOf(request: Rounds, round: number): Exits {
  const isCommandWindow = useArcade.getState().host.isCommandWindow
  const isLastRound = round + 1 >= (request.rounds ?? Infinity)
  const nextRound = (): void => startNextRound(planRound(request, round + 1))
  return {
    // A score gets its name first.
    afterEnd: (needsName) =>
      isLastRound ? (needsName ? undefined : quit) : isCommandWindow ? nextRound : undefined,
    afterLeave: isCommandWindow || request.rounds !== undefined ? quit : undefined,
    // As in MLGame, Esc ends a command whose bots play round after round.
    isLeftByEscape: !request.seats.some(isPerson),
  }
}

/** Rounds count from 0. */
function planRound(request: Rounds, round: number): Plan {
  const { game, options, seats, seed, fps, maxFrames, writesLog, isWatched } = request
  return {
    cabinet: cabinetOf(game),
    options,
    seats: namedSeats(seats.map((seat) => (seat.kind === 'builtin' ? { ...seat, name: '' } : seat))),
    seed: seed === undefined ? freshSeed() : (seed + round) % (MAX_SEED + 1),
    purpose: 'play',
    marks: seed === undefined ? {} : { hasTypedSeed: true },
    ticksPerSecond: fps,
    maxTicks: maxFrames,
    writesLog,
    isWatched,
    exits: exitsOf(request, round),
  }
}

export async function launch(request: Launch): Promise<void> {
  pauseCurrentPlay()
  if (request.kind === 'replay') watchRecording(request.recording)
  else await startPlay(planRound(request, 0))
}
