import { call } from '#renderer/host/bridge.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import type { Recording } from '#shared/engine/recording.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import type { BotLink } from './remote-bots.ts'
import { botWorker } from './workers.ts'

/** How far the host's twin may lag. After Ctrl+C, a log or replay has only the steps that reached it. */
const MAX_UNSENT_STEPS = { logged: 15, watched: 120 }
/** A bot that has not answered this long after its run was left is not waited for. */
const GRACE_MS = 300

/** The run's recording, with the game's usual bot in that seat and people in all others. */
function withBotIn(seat: number, run: Run): Recording {
  const seatAt = (_: Seat, index: number): Seat =>
    index === seat ? builtinSeat(run.game.usualBot) : { kind: 'person', name: '' }
  return { ...run.recording(), seats: run.setup.seats.map(seatAt) }
}

/** To the worker, where the built-in bots live: the run's own, or one that plays a person's seat for them. */
export function workerLink(seat?: number): BotLink {
  const id = crypto.randomUUID()
  return {
    kind: 'builtin',
    seat,
    maxUnsentSteps: Infinity,
    begin(run) {
      const recording = seat === undefined ? run.recording() : withBotIn(seat, run)
      return botWorker.jobs.beginTwin(id, recording, run.keyframe())
    },
    advance: (progress) => botWorker.jobs.advanceTwin(id, progress),
    end: () => botWorker.jobs.endTwin(id),
  }
}

export interface HostLinkSetup {
  /** The host has one twin at a time, so this one waits for the last to end. */
  after: Promise<void>
  writesLog: boolean
  onLog(name: string): void
  /** Asked at the end: whether the bots stay for another run. */
  keepsBots(): boolean
}

/** To the host, which runs outside bots and writes logs. */
export function hostLink(setup: HostLinkSetup): BotLink {
  const { after, writesLog } = setup
  return {
    kind: 'outside',
    maxUnsentSteps: MAX_UNSENT_STEPS[writesLog ? 'logged' : 'watched'],
    begin(run) {
      const recording = run.recording()
      return after.then(() => call('beginTwin', { recording, writesLog }))
    },
    advance: (progress) => after.then(() => call('advanceTwin', progress)).then((actions) => [actions]),
    async end(progress) {
      await after
      const ended = progress ? call('endTwin', progress) : Promise.resolve(null)
      if (!setup.keepsBots()) {
        await Promise.race([Promise.allSettled([ended]), new Promise((done) => setTimeout(done, GRACE_MS))])
        await call('stopBots', undefined)
      }
      const log = await ended
      if (log !== null) setup.onLog(log)
    },
  }
}
