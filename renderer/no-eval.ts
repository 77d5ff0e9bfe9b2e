import { config } from 'zod'

// Zod probes for eval as it builds a schema, which the content security policy reports. Import this first.
config({ jitless: true })
