import type { Outcome } from '#shared/bridge.ts'
import { InputError } from '#shared/engine/input-error.ts'
import type { Jobs } from './jobs.ts'

/** A thread that does jobs in the order given. */
class JobQueue {
  private worker: Worker | undefined
  private readonly waiting: ((outcome: Outcome<unknown>) => void)[] = []

  start(): Worker {
    if (this.worker) return this.worker
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('message', ({ data }: MessageEvent<Outcome<unknown>>) =>
      this.waiting.shift()?.(data),
    )
    worker.addEventListener('error', ({ message }) => {
      worker.terminate()
      this.worker = undefined
      const problem = { code: 'bug', message: `A worker stopped: ${message}`, values: {} }
      for (const settle of this.waiting.splice(0)) settle({ ok: false, problem })
    })
    return (this.worker = worker)
  }

  async do<Name extends keyof Jobs>(
    name: Name,
    argument: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> {
    this.start().postMessage({ name, argument })
    const outcome = await new Promise<Outcome<unknown>>((resolve) => this.waiting.push(resolve))
    if (outcome.ok) return outcome.value as ReturnType<Jobs[Name]>
    throw new InputError(outcome.problem.message, outcome.problem.code, outcome.problem.values)
  }
}

/** Bots have a thread of their own, so that making a board never holds up a move. */
export const botWorker = new JobQueue()
export const boardWorker = new JobQueue()
