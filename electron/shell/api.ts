import type electron from 'electron'

/** The shell takes Electron as a parameter, since importing it in plain Node starts a download. */
export type ElectronApi = typeof electron
