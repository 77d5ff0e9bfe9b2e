import type { Session } from 'electron'
import type { ElectronApi } from './api.ts'
import { APP_URL, isAppBlob, isAppUrl } from './protocol.ts'

/** Before `ready`. */
export function restrictApp({ app }: ElectronApi): void {
  // Chromium itself looks for proxies and resolves names, unseen by `webRequest`.
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      // The page's own `location.reload()` comes through here too.
      if (!event.isMainFrame || event.url !== APP_URL) event.preventDefault()
    })
  })
}

export function restrictSession(session: Session, allowsDevTools: boolean): void {
  // A game that is steered by mouse captures the pointer.
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(permission === 'pointerLock'))
  session.setPermissionCheckHandler(() => false)
  session.setDevicePermissionHandler(() => false)
  // Left on, it fetches dictionaries from Google.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    const isTool = allowsDevTools && url.startsWith('devtools:')
    answer({ cancel: !(isAppUrl(url) || isAppBlob(url) || url.startsWith('data:') || isTool) })
  })
}
