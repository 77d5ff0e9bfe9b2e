import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'

function systemDataDir(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env
  if (process.platform === 'win32') return APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return XDG_CONFIG_HOME && isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join(homedir(), '.config')
}

/** Holds the player's data and Chromium's, each in a subfolder. */
export function productDir(): string {
  return join(systemDataDir(), 'Freeplay')
}

export function defaultDataDir(): string {
  return join(productDir(), 'data')
}
