import { create } from 'zustand'
import type { Loaded } from '#shared/bridge.ts'
import { settingsSchema } from '#shared/data/settings.ts'

export type Arcade = Omit<Loaded, 'notices' | 'launch'>

/** The page's copy of what the host stores. */
export const useArcade = create<Arcade>(() => ({
  settings: settingsSchema.parse({}),
  players: [],
  awards: [],
  scores: [],
  saves: [],
  replayIds: [],
  party: null,
  isSaving: true,
  host: { kind: 'browser', version: '', dataDir: '', isFullscreen: false, isCommandWindow: false },
}))
