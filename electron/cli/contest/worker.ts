// Plays a contest's jobs, one at a time, in a process of its own.
import { createBirpc } from 'birpc'
import { at } from '#shared/engine/basics.ts'
import { winnersOf } from '#shared/engine/game.ts'
import { encodeReplay } from '#shared/engine/replay-file.ts'
import { Run } from '#shared/engine/run.ts'
import { findGame } from '#shared/games/index.ts'
import { BotFailure } from '../../services/bots/bot-failure.ts'
import { Referee, type Conduct } from '../../services/bots/referee.ts'
import { save } from '../files.ts'
import { playRun } from '../headless.ts'
import { causeOfLoss, resultOf } from '../results.ts'
import type { CommandCalls, Entrant, Job, Round, Showing, WorkerCalls } from './job.ts'

const KEPT_ERROR_LENGTH = 1500
const NO_BOT = 'has no script with a class MLPlay or a function ml_loop.'

const isEmpty = ({ seat, source }: Entrant): boolean => seat.kind === 'outside' && !source

/** A bot's failure is no error here: it is read from the referee once the round is over. */
function ignoreBotFailure(error: unknown): void {
  if (!(error instanceof BotFailure)) throw error
}

async function playRound(job: Job, run: Run, referee: Referee, errors: Map<string, string>): Promise<Round> {
  const conduct = (): Promise<Conduct[]> =>
    Promise.all(job.entrants.map((_, seat) => referee.conductOf(seat)))
  // Loads the level first, so that a bot that never starts is reported with all of it left to clear.
  run.supplyNow()
  if (!job.entrants.some(isEmpty))
    await referee
      .begin(run, false)
      .then(() => playRun(run, referee, job.maxFrames))
      .catch(ignoreBotFailure)
  const isBrokenOff = !run.isOver && run.tick < job.maxFrames
  const inPlay = await conduct()
  await referee.end().catch(ignoreBotFailure)

  const seats = (await conduct()).map(({ failure, thinking }, seat): Showing => {
    const entrant = at(job.entrants, seat)
    const hasForfeited = isEmpty(entrant) || (isBrokenOff && at(inPlay, seat).failure !== undefined)
    return {
      hasWon: winnersOf(run.standing).includes(seat),
      hasForfeited,
      failure: isEmpty(entrant) ? NO_BOT : failure,
      cause: causeOfLoss(run, seat),
      left: run.mode.debrief(run.state, seat).left ?? {},
      thinking,
      errors: errors.get(entrant.name) ?? '',
    }
  })
  return { result: { ...resultOf(run), ...(isBrokenOff && { status: 'GAME_OVER' }) }, seats }
}

async function play(job: Job): Promise<void> {
  const game = findGame(job.game)
  if (!game) throw new Error(`There is no game ${job.game}`)
  const errors = new Map<string, string>()
  const referee = new Referee({
    ...job.limits,
    findBot(id) {
      const source = job.entrants.find(({ seat, source: own }) => own && seat.bot === id)?.source
      if (!source) throw new Error(`Nobody has the id ${id}`)
      return source
    },
    logFolder: () => undefined,
    onOutput(bot, text, stream) {
      if (stream === 'stderr') errors.set(bot, ((errors.get(bot) ?? '') + text).slice(-KEPT_ERROR_LENGTH))
    },
  })
  try {
    for (const { seed, options, replay } of job.rounds) {
      const run = new Run(game, { options, seed, seats: job.entrants.map(({ seat }) => seat) })
      errors.clear()
      const round = await playRound(job, run, referee, errors)
      const saved = replay && save('a replay', replay, () => encodeReplay(run.recording()))
      await command.addRound({ ...round, replay: saved })
    }
  } finally {
    await referee.stop()
  }
}

const command = createBirpc<CommandCalls, WorkerCalls>(
  { play },
  {
    // The parent may have disconnected already. Without a callback, sending would then throw.
    post: (message: object) => process.send?.(message, () => {}),
    on: (listener) => process.on('message', listener),
    timeout: -1,
  },
)
// The parent handles Ctrl+C. It disconnects, this process exits, and that ends the bots.
process.on('SIGINT', () => {})
process.on('disconnect', () => process.exit())
