import { JobWorker } from '#renderer/host/jobs.ts'
import type { Jobs } from './jobs.ts'

const start = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })

// A thread each, so that making a board never holds up a move, and a check can be stopped by itself.
export const botWorker = new JobWorker<Jobs>(start)
export const boardWorker = new JobWorker<Jobs>(start)
export const checkWorker = new JobWorker<Jobs>(start)
