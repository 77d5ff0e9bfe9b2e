import { setTimeout as sleep } from 'node:timers/promises'
import type { BrowserWindow } from 'electron'

const PATIENCE_MS = 1000
/** Calls arrive in order, so the answer to the second means that the page's save has reached the host. */
const LAST_WORDS = "dispatchEvent(new Event('pagehide')); freeplay.call('keepAwake', false)"

/** Electron can destroy a closing page before its last message is sent, so the page gets to save first. */
export function letPageSaveFirst(window: BrowserWindow): void {
  window.once('close', (event) => {
    event.preventDefault()
    const saved = window.webContents.executeJavaScript(LAST_WORDS).catch(() => {})
    void Promise.race([saved, sleep(PATIENCE_MS)]).then(() => window.isDestroyed() || window.close())
  })
}
