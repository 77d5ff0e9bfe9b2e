import '#renderer/no-eval.ts'
import { serveJobs } from '#renderer/host/jobs.ts'
import { jobsFor } from './jobs.ts'

const page = serveJobs(jobsFor((fraction) => void page.onProgress.asEvent(fraction)))
