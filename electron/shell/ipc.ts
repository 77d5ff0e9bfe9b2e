import type { BrowserWindow, IpcMainInvokeEvent } from 'electron'
import { failure, PARTING_METHODS } from '../services/dispatch.ts'
import type * as Services from '../services/host.ts'
import type { Host, HostOptions, Shell } from '../services/host.ts'
import type { ElectronApi } from './api.ts'
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels.ts'
import type { FileDialogs } from './dialogs.ts'
import { isAppUrl } from './protocol.ts'

/** A pad's input does not keep the display awake. */
function createWakeLock({ powerSaveBlocker }: ElectronApi): (isOn: boolean) => void {
  let id: number | undefined
  return (isOn) => {
    if (isOn) id ??= powerSaveBlocker.start('prevent-display-sleep')
    if (isOn || id === undefined) return
    powerSaveBlocker.stop(id)
    id = undefined
  }
}

/** Opens the services, and joins the window's page to them. */
export function connectHost(
  electron: ElectronApi,
  window: BrowserWindow,
  dialogs: FileDialogs,
  { openHost }: typeof Services,
  options: HostOptions,
): Host {
  const page = window.webContents
  const emit: Shell['emit'] = (event) => {
    if (page.isDestroyed()) return
    // A covered window's timers are slowed otherwise, and the guests' game would stand still.
    if (event.name === 'party') page.setBackgroundThrottling(event.data === null)
    if (!page.isCrashed()) page.send(EVENT_CHANNEL, event)
  }
  const host: Host = openHost(options, {
    kind: 'electron',
    emit,
    isFullscreen: () => window.isFullScreen(),
    setFullscreen: (isOn) => window.setFullScreen(isOn),
    keepAwake: createWakeLock(electron),
    quit: () => electron.app.quit(),
    pickFiles: (kind, title) => dialogs.pickFiles(kind, title),
    // On Linux it may answer only once the file manager is closed.
    openFolder: (path) =>
      void electron.shell.openPath(path).then((detail) => {
        if (detail) host.notify({ kind: 'not-opened', file: path, detail })
      }),
  })

  window.on('enter-full-screen', () => emit({ name: 'fullscreen', data: true }))
  window.on('leave-full-screen', () => emit({ name: 'fullscreen', data: false }))
  page.on('did-navigate', () => host.forgetPage())
  return host
}

/** The page's first calls wait for the services. */
export function answerCalls({ ipcMain }: ElectronApi, window: BrowserWindow, host: Promise<Host>): void {
  const page = window.webContents

  function isOurPage({ sender, senderFrame }: IpcMainInvokeEvent, method: unknown): boolean {
    if (sender !== page) return false
    // The frame of a page that saves as it closes may be gone by now.
    if (!senderFrame || senderFrame.isDestroyed()) return PARTING_METHODS.includes(method)
    return senderFrame.parent === null && isAppUrl(senderFrame.url)
  }

  ipcMain.handle(CALL_CHANNEL, async (event, method: unknown, argument: unknown) =>
    isOurPage(event, method)
      ? (await host).call(method, argument)
      : failure('bad-call', 'Only the arcade may call.'),
  )
}
