import { call } from '#renderer/host/bridge.ts'
import type { TwinLink } from './twin.ts'
import { botWorker } from './workers.ts'

/** What the host's twin has is all that Ctrl+C leaves of a round. */
const MAX_UNSENT_STEPS = { logged: 15, watched: 120 }
/** A bot that has not answered this long after its run was left is not waited for. */
const GRACE_MS = 300

/** To the worker, where the built-in bots live. */
export function workerLink(): TwinLink {
  const id = crypto.randomUUID()
  return {
    kind: 'builtin',
    maxUnsentSteps: Infinity,
    begin: (run) => botWorker.do('beginTwin', { id, recording: run.recording(), keyframe: run.keyframe() }),
    advance: (progress) => botWorker.do('advanceTwin', { id, progress }),
    end: () => botWorker.do('endTwin', id),
  }
}

export interface HostLinkSetup {
  /** The host has one twin at a time, so this one waits for the last to end. */
  after: Promise<void>
  writesLog: boolean
  onLog(name: string): void
  /** Asked at the end: whether the bots stay for another round. */
  keepsBots(): boolean
}

/** To the host, which runs outside bots and writes logs. */
export function hostLink(setup: HostLinkSetup): TwinLink {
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
