import '#renderer/no-eval.ts'
import { JOBS, type Jobs } from './jobs.ts'
import { outcomeOf } from './outcome.ts'

self.addEventListener('message', ({ data }: MessageEvent<{ name: keyof Jobs; argument: never }>) => {
  self.postMessage(outcomeOf(() => JOBS[data.name](data.argument)))
})
