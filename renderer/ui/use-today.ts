import { useSyncExternalStore } from 'react'
import { localDate } from '#shared/data/daily.ts'

const CHECK_MS = 10_000

function watchClock(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_MS)
  return () => clearInterval(timer)
}

/** The local date, which turns over at midnight on an open screen too. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, () => localDate(new Date()))
}
