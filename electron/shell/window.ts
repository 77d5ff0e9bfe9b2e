import { join } from 'node:path'
import type { BrowserWindow, Input } from 'electron'
import { DIST_DIR, RENDERER_DIR } from '../services/app-files.ts'
import type { Folder } from '../services/store/folder.ts'
import type { ElectronApi } from './api.ts'
import { fitBounds, minSizeOn, openPlacement, rememberPlacement, startsMaximized } from './placement.ts'

/** The page's own ground colour, so that nothing flashes while it loads. */
const BACKGROUND = '#070a18'

const isFullscreenKey = ({ key, alt }: Input): boolean => key === 'F11' || (alt && key === 'Enter')

interface WindowOptions {
  allowsDevTools: boolean
  /** A covered window gets no frames otherwise, and a command would wait for its bots until it is uncovered. */
  playsWhenCovered: boolean
}

/** The window, which shows itself once its page has loaded. */
export function createWindow(
  electron: ElectronApi,
  profile: Folder,
  { allowsDevTools, playsWhenCovered }: WindowOptions,
): BrowserWindow {
  const placement = openPlacement(profile)
  const saved = placement.content
  const { screen } = electron
  const areas = screen.getAllDisplays().map((display) => display.workArea)
  const primary = screen.getPrimaryDisplay().workArea
  const least = minSizeOn(primary)
  const window = new electron.BrowserWindow({
    ...fitBounds(saved?.bounds, primary, areas),
    minWidth: least.width,
    minHeight: least.height,
    show: false,
    title: 'Freeplay',
    icon: join(RENDERER_DIR, 'icon.png'),
    backgroundColor: BACKGROUND,
    webPreferences: {
      preload: join(DIST_DIR, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: allowsDevTools,
      backgroundThrottling: !playsWhenCovered,
      // A pad's buttons are not a gesture to Chromium.
      autoplayPolicy: 'no-user-gesture-required',
    },
  })

  const first = {
    bounds: window.getBounds(),
    isMaximized: startsMaximized(saved, primary),
    isFullscreen: saved?.isFullscreen ?? false,
  }
  // Not `ready-to-show`, which may never come for a hidden window on Wayland.
  window.webContents.once('did-finish-load', () => {
    window.show()
    if (first.isMaximized) window.maximize()
    if (first.isFullscreen) window.setFullScreen(true)
  })
  // Under some X11 window managers the window gets the focus back, and its page does not.
  window.on('restore', () => window.webContents.focus())
  rememberPlacement(window, first, (next) => {
    placement.set(next)
    void profile.flush()
  })
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown') return
    if (allowsDevTools && input.key === 'F12') window.webContents.toggleDevTools()
    if (!isFullscreenKey(input)) return
    event.preventDefault()
    if (!input.isAutoRepeat) window.setFullScreen(!window.isFullScreen())
  })
  return window
}

/**
 * Windows lets an open window take the focus only if the newly started program allows it, and Electron does
 * that as it asks for its own instance lock. So every start asks, though the answer decides nothing.
 */
export function shareFocus({ app }: ElectronApi): void {
  if (process.platform === 'win32') app.requestSingleInstanceLock()
}

export function bringToFront({ app }: ElectronApi, window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.show()
  if (process.platform === 'darwin') app.focus({ steal: true })
  window.focus()
}
