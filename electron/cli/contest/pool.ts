import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { at, range } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { DIST_DIR } from '../../services/app-files.ts'
import type { Job, Round, WorkerMessage } from './job.ts'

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

function playOn(worker: ChildProcess, job: Job, onRound: (round: Round) => void): Promise<void> {
  return new Promise<void>((resolve, reject) => {
    worker.on('message', (message: WorkerMessage) => {
      if ('round' in message) onRound(message.round)
      else if ('isDone' in message) resolve()
      else reject(message.isInputError ? new InputError(message.error) : new Error(message.error))
    })
    worker.on('error', reject)
    worker.on('exit', (code, signal) => reject(new Error(`A worker ended early (${signal ?? code}).`)))
    worker.send(job)
  }).finally(() =>
    worker.removeAllListeners('message').removeAllListeners('error').removeAllListeners('exit'),
  )
}

async function dismiss(worker: ChildProcess): Promise<void> {
  if (!worker.connected) return
  worker.disconnect()
  await once(worker, 'exit')
}

/** Gives each job's rounds: all of them, unless it is stopped. */
export async function playJobs(
  jobs: readonly Job[],
  workerCount: number,
  onRound: () => void,
  stopping: AbortSignal,
): Promise<Round[][]> {
  const schedule = new Schedule(jobs)
  const rounds = range(jobs.length).map((): Round[] => [])
  const workers: ChildProcess[] = []
  const idle: ChildProcess[] = []
  let isOver = false

  function hire(): ChildProcess {
    const worker = fork(WORKER, { execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
    workers.push(worker)
    return worker
  }

  try {
    await new Promise<void>((resolve, reject) => {
      function handOut(): void {
        while (!isOver && workers.length - idle.length < workerCount) {
          const index = schedule.take()
          if (index === undefined) break
          const worker = idle.pop() ?? hire()
          playOn(worker, at(jobs, index), (round) => {
            at(rounds, index).push(round)
            onRound()
          })
            .then(() => {
              schedule.finish(index)
              idle.push(worker)
              handOut()
            })
            .catch(reject)
        }
        if (idle.length === workers.length) resolve()
      }
      stopping.addEventListener('abort', () => resolve())
      handOut()
    })
  } finally {
    isOver = true
    await Promise.all(workers.map(dismiss))
  }
  return rounds
}
