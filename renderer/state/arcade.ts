import { create } from 'zustand'
import type { Loaded, Stored } from '#shared/bridge.ts'
import { settingsSchema } from '#shared/data/settings.ts'

export interface Arcade extends Stored {
  host: Loaded['host']
}

/** The page's copy of what the host stores. */
export const useArcade = create<Arcade>(() => ({
  settings: settingsSchema.parse({}),
  scores: [],
  saves: [],
  replayIds: [],
  host: { kind: 'browser', version: '', dataDir: '', isFullscreen: false, isCommandWindow: false },
}))
