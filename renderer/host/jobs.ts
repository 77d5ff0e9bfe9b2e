// Heavy work runs in workers, so that it never holds up the thread that draws.
import { createBirpc, type BirpcReturn } from 'birpc'
import type { Problem } from '#shared/bridge.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'

/** What a job may tell the page while it works. */
interface Listener {
  onProgress(fraction: number): void
}

/** birpc sends a job's error as `e`. An error loses its class between threads, so it crosses as a value. */
type Message = { e?: unknown }

function withProblem(message: Message): Message {
  if (!message.e) return message
  const { code, values } = message.e instanceof InputError ? message.e : { code: 'bug', values: {} }
  return { ...message, e: { code, values, message: messageOf(message.e) } }
}

function withError(message: Message): Message {
  const problem = message.e as Problem | undefined
  return problem ? { ...message, e: new InputError(problem.message, problem.code, problem.values) } : message
}

function connect<Remote extends object>(port: Worker | Window, own: object): BirpcReturn<Remote, object> {
  return createBirpc<Remote, object>(own, {
    post: (message: Message) => port.postMessage(withProblem(message)),
    on: (hear) =>
      port.addEventListener('message', (event) => hear(withError((event as MessageEvent<Message>).data))),
    timeout: -1,
  })
}

/** In a worker: does these jobs for the page, in the order that they are asked for. */
export function serveJobs(jobs: object): BirpcReturn<Listener, object> {
  return connect(self, jobs)
}

/** A worker and its jobs. It starts when it is first needed, and again after it has stopped. */
export class JobWorker<Jobs extends object> {
  onProgress: Listener['onProgress'] = () => {}
  private running: { worker: Worker; jobs: BirpcReturn<Jobs, object> } | undefined

  constructor(private readonly create: () => Worker) {}

  get jobs(): BirpcReturn<Jobs, object> {
    return this.start().jobs
  }

  start(): NonNullable<typeof this.running> {
    if (this.running) return this.running
    const worker = this.create()
    worker.addEventListener('error', ({ message }) => this.stop(`A worker stopped: ${message}`))
    const listener: Listener = { onProgress: (fraction) => this.onProgress(fraction) }
    return (this.running = { worker, jobs: connect(worker, listener) })
  }

  /** The only way to stop a job is to end its thread. Jobs that are under way then fail. */
  stop(cause = 'The job was stopped'): void {
    this.running?.worker.terminate()
    this.running?.jobs.$close(new InputError(cause, 'bug'))
    this.running = undefined
  }
}
