import { z } from 'zod'

export const optionsSchema = z.strictObject({
  seconds: z.int().min(1).max(60).default(30).describe('How long a run lasts'),
})

export type Options = z.infer<typeof optionsSchema>
