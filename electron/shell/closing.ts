import { setTimeout as sleep } from 'node:timers/promises'
import type { BrowserWindow } from 'electron'
import type { Host } from '../services/host.ts'
import type { ElectronApi } from './api.ts'
import { bringToFront } from './window.ts'

const SAVE_PATIENCE_MS = 1000
const QUESTION_PATIENCE_MS = 5000
/** Makes the page save. Calls arrive in order, so once the harmless `keepAwake` is answered, the save has arrived. */
const LAST_WORDS = "dispatchEvent(new Event('pagehide')); freeplay.call('keepAwake', false)"

/** False if the page has hung or crashed. */
function runsInTime(window: BrowserWindow, script: string, patienceMs: number): Promise<boolean> {
  const ran = window.webContents.executeJavaScript(script).then(
    () => true,
    () => false,
  )
  return Promise.race([ran, sleep(patienceMs, false)])
}

/** Before the window closes, its page asks about an open party, and saves. A page that hangs does neither. */
export function guardClosing(electron: ElectronApi, window: BrowserWindow, host: Host): void {
  let isDecided = false
  let hasSaved = false
  // No question is asked when the app is quitting already: by its own Quit, a signal, or a log-out.
  electron.app.on('before-quit', () => (isDecided = true))

  async function close(): Promise<void> {
    if (!isDecided && host.askAboutParty()) {
      bringToFront(electron, window)
      if (await runsInTime(window, '0', QUESTION_PATIENCE_MS)) return
    }
    // Electron can destroy a closing page before its last message is sent.
    if (!window.isDestroyed()) await runsInTime(window, LAST_WORDS, SAVE_PATIENCE_MS)
    hasSaved = true
    if (!window.isDestroyed()) window.close()
  }

  window.on('close', (event) => {
    if (hasSaved) return
    event.preventDefault()
    void close()
  })
}
