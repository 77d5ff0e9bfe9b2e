import type { BirpcReturn } from 'birpc'
import { useEffect, useState } from 'react'
import { logError } from '#renderer/host/bridge.ts'
import { JobWorker } from '#renderer/host/jobs.ts'
import type { Jobs } from './maze-worker.ts'

export type Job<Result> = (jobs: BirpcReturn<Jobs, object>) => Promise<Result>

/** Does a job on a thread of its own. Undefined until the latest job is done; an earlier one is stopped. */
export function useJob<Result>(job: Job<Result>): Result | undefined {
  const [done, setDone] = useState<{ job: Job<Result>; result: Result }>()
  useEffect(() => {
    const worker = new JobWorker<Jobs>(
      () => new Worker(new URL('./maze-worker.ts', import.meta.url), { type: 'module' }),
    )
    const { jobs } = worker
    job(jobs).then(
      (result) => setDone({ job, result }),
      (error: unknown) => jobs.$closed || logError(error),
    )
    return () => worker.stop()
  }, [job])
  return done?.job === job ? done.result : undefined
}
