import { z } from 'zod'

export const OPTIONS = z.object({
  seconds: z.int().min(1).max(60).default(30).describe('How long a run lasts'),
})

export type Options = z.infer<typeof OPTIONS>
