import type { Argument, Bridge, Outcome } from '#shared/bridge.ts'
import { settingsSchema, type Settings } from '#shared/data/settings.ts'

type Key = 'settings' | 'name' | 'credential' | 'controller-only'

/** What this visit has stored, for browsers that keep nothing for a page. */
const thisVisit = new Map<Key, string>()

export function stored(key: Key): string {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(`freeplay-${key}`) ?? ''
  } catch {
    return ''
  }
}

/** An empty value forgets it. */
export function store(key: Key, value: string): void {
  try {
    localStorage.setItem(`freeplay-${key}`, value)
  } catch {
    thisVisit.set(key, value)
  }
}

export function storedSettings(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(stored('settings')))
  } catch {
    return settingsSchema.parse({})
  }
}

/** A guest's page has no host. Its settings stay in the browser, and nothing else is kept. */
export const pageBridge: Bridge = {
  call(method, argument) {
    if (method === 'saveSettings')
      store('settings', JSON.stringify((argument as Argument<'saveSettings'>).after))
    if (method === 'log') console.error(argument)
    return Promise.resolve({ ok: true, value: null } as Outcome<never>)
  },
  listen() {},
}
