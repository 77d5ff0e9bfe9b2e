import { useEffect } from 'react'
import { call, logError } from './bridge.ts'

let holders = 0

function count(change: number): void {
  holders += change
  call('keepAwake', holders > 0).catch(logError)
}

/** The system counts neither a pad nor a guest as activity, and would dim the display or go to sleep. */
export function useKeepAwake(isNeeded: boolean): void {
  useEffect(() => {
    if (!isNeeded) return undefined
    count(1)
    return () => count(-1)
  }, [isNeeded])
}
