import { useEffect } from 'react'
import { call, logError } from './bridge.ts'

/** The system does not count a pad as activity, and would dim the display in the middle of a game. */
export function useKeepAwake(isPlaying: boolean): void {
  useEffect(() => {
    if (!isPlaying) return undefined
    call('keepAwake', true).catch(logError)
    return () => void call('keepAwake', false).catch(logError)
  }, [isPlaying])
}
