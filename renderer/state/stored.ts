import { call } from '#renderer/host/bridge.ts'
import { useArcade } from './arcade.ts'
import { applySettings } from './settings.ts'
import { report } from './toasts.ts'

const CHANGEABLE = ['settings', 'players', 'awards', 'scores', 'saves'] as const

let isStale = false
let reading: Promise<void> | undefined

async function readUntilCurrent(): Promise<void> {
  while (isStale) {
    isStale = false
    const asked = useArcade.getState()
    const stored = await call('readStored', undefined)
    const now = useArcade.getState()
    // The answer lacks whatever the page has changed since it asked.
    isStale ||= CHANGEABLE.some((key) => now[key] !== asked[key])
    if (isStale) continue
    useArcade.setState(stored)
    applySettings(stored.settings)
  }
}

/** Shows what the host stores now, after another program has changed the data folder. */
export function showStored(): void {
  isStale = true
  reading ??= readUntilCurrent()
    .catch(report)
    .finally(() => (reading = undefined))
}
