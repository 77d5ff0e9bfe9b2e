import type { BrowserWindow } from 'electron'
import type { Host } from '../services/host.ts'
import { APP_URL } from './protocol.ts'

const MAX_CRASHES = 3
const CRASH_WINDOW_MS = 60_000

/** Loads the page, and loads it again after a crash, unless it keeps crashing. */
export function keepPageLoaded(
  window: BrowserWindow,
  opening: Promise<Host>,
  giveUp: (cause: string) => void,
): void {
  const page = window.webContents
  let crashTimes: number[] = []

  function load(): void {
    if (window.isDestroyed()) return
    window.loadURL(APP_URL).catch((error) => {
      void opening.then((host) => host.log(`Loading failed: ${error}`))
      // A window that stayed hidden would keep the data folder locked, with no way to close it.
      if (!window.isDestroyed()) window.show()
    })
  }

  page.on('preload-error', (_event, path, error) => giveUp(`${path} failed: ${error.message}`))
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < CRASH_WINDOW_MS), Date.now()]
    if (crashTimes.length > MAX_CRASHES) return giveUp(`Its page keeps crashing (${reason}).`)
    void opening.then((host) => {
      host.forgetPage()
      host.notify({ kind: 'crashed', file: '', detail: reason })
      // Loading from inside this event can crash Electron itself.
      return setImmediate(load)
    })
  })
  load()
}
