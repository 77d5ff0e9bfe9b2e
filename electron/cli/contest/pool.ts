import { fork } from 'node:child_process'
import path from 'node:path'
import { createBirpc } from 'birpc'
import { at } from '#shared/engine/basics.ts'
import { DIST_DIR } from '../../services/app-files.ts'
import type { CommandCalls, Job, Round, WorkerCalls } from './job.ts'

const WORKER = path.join(DIST_DIR, 'contest-worker.js')

/**
 * Hands out jobs so that each outside bot plays its own one at a time, and in their order. A bot may keep
 * files, such as what it has learnt, and the results must not depend on the number of workers.
 */
export class Schedule {
  private readonly unfinished: Set<number>
  private readonly begun = new Set<number>()

  constructor(private readonly jobs: readonly Pick<Job, 'entrants'>[]) {
    this.unfinished = new Set(jobs.keys())
  }

  take(): number | undefined {
    const busy = new Set<string>()
    for (const index of this.unfinished) {
      const bots = at(this.jobs, index).entrants.filter(({ source }) => source)
      if (!this.begun.has(index) && !bots.some(({ name }) => busy.has(name))) {
        this.begun.add(index)
        return index
      }
      for (const { name } of bots) busy.add(name)
    }
    return undefined
  }

  finish(index: number): void {
    this.unfinished.delete(index)
  }
}

interface Worker {
  play(job: Job, onRound: (round: Round) => void): Promise<void>
  dismiss(): Promise<void>
}

function hire(): Worker {
  const child = fork(WORKER, {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    // Unlike JSON, this carries errors.
    serialization: 'advanced',
  })
  const calls: CommandCalls = { addRound() {} }
  const remote = createBirpc<WorkerCalls, CommandCalls>(calls, {
    // A worker that has gone is noticed by its exit.
    post: (message: object) => child.send(message, () => {}),
    on: (listener) => child.on('message', listener),
    timeout: -1,
  })
  const ended = new Promise<Error>((resolve) => {
    child.on('error', resolve)
    child.on('exit', (code, signal) => resolve(new Error(`A worker ended early (${signal ?? code}).`)))
  }).then((error) => remote.$close(error))
  return {
    play(job, onRound) {
      calls.addRound = onRound
      return remote.play(job)
    },
    dismiss() {
      if (child.connected) child.disconnect()
      return ended
    },
  }
}

/** Each is told the index of the job. */
interface Listeners {
  onRound(job: number, round: Round): void
  /** The job's other rounds are lost, and the other jobs go on. */
  onError(job: number, error: unknown): void
}

export async function playJobs(
  jobs: readonly Job[],
  workerCount: number,
  listeners: Listeners,
  stopping: AbortSignal,
): Promise<void> {
  const schedule = new Schedule(jobs)
  const workers: Worker[] = []
  const idle: Worker[] = []
  const running = new Set<number>()

  async function play(index: number): Promise<void> {
    const worker = idle.pop() ?? hire()
    if (!workers.includes(worker)) workers.push(worker)
    try {
      // A round that ends after Ctrl+C may have been broken off by it.
      await worker.play(at(jobs, index), (round) => stopping.aborted || listeners.onRound(index, round))
      idle.push(worker)
    } catch (error) {
      if (!stopping.aborted) listeners.onError(index, error)
      await worker.dismiss()
    }
    schedule.finish(index)
    running.delete(index)
  }

  try {
    await new Promise<void>((resolve, reject) => {
      function handOut(): void {
        while (!stopping.aborted && running.size < workerCount) {
          const index = schedule.take()
          if (index === undefined) break
          running.add(index)
          play(index).then(handOut).catch(reject)
        }
        if (running.size === 0) resolve()
      }
      stopping.addEventListener('abort', () => resolve())
      handOut()
    })
  } finally {
    await Promise.all(workers.map((worker) => worker.dismiss()))
  }
}
