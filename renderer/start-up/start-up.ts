import { launch } from '#renderer/flow/command.ts'
import { watchQuitting } from '#renderer/flow/quitting.ts'
import { closeCurrentPlay, saveCurrentPlay } from '#renderer/flow/runs.ts'
import { jumpTo } from '#renderer/flow/screens.ts'
import { startSoundtrack } from '#renderer/flow/soundtrack.ts'
import { call, logError, onHostEvent } from '#renderer/host/bridge.ts'
import { onDeviceEvent } from '#renderer/input/devices.ts'
import { watchKeyboard } from '#renderer/input/keyboard.ts'
import { watchMenus } from '#renderer/input/menu.ts'
import { watchPads } from '#renderer/input/pads.ts'
import { hostParties } from '#renderer/party/hosting.ts'
import { boardWorker, botWorker, checkWorker } from '#renderer/play/workers.ts'
import { theApplication } from '#renderer/stage/application.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { startCompany } from '#renderer/state/company.ts'
import { watchFullscreen } from '#renderer/state/fullscreen.ts'
import { applySettings, settings } from '#renderer/state/settings.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { loadFonts } from '#renderer/theme/fonts.ts'
import { closeDialogs } from '#renderer/ui/dialogs.tsx'
import { showNotice, showStartNotices } from './notices.tsx'
import { watchFiles } from './opening.ts'
import { t } from './texts.ts'

const WARM_UP_DELAY_MS = 200

function watchWindow(): void {
  window.addEventListener('error', ({ error }) => logError(error))
  window.addEventListener('unhandledrejection', ({ reason }) => logError(reason))
  window.addEventListener('pagehide', saveCurrentPlay)
  document.addEventListener('visibilitychange', saveCurrentPlay)
}

function watchDevices(): void {
  watchKeyboard()
  watchMenus()
  onDeviceEvent((event) => {
    if (event.type !== 'connect') return
    const needsSetUp = !event.pad.isStandard && !settings().padLayouts[event.pad.id]
    toast(t(needsSetUp ? 'oddPadConnected' : 'padConnected'))
  })
  watchPads()
}

function watchHost(): void {
  onHostEvent('notice', showNotice)
  onHostEvent('exported', (file) => toast(t('exported', { file })))
  onHostEvent('launch', (request) => {
    // A second command hands its game to this arcade. Its `--rounds` is dropped, or the arcade would quit after them.
    launch(request.kind === 'play' ? { ...request, rounds: undefined } : request).catch(report)
  })
  onHostEvent('superseded', () => {
    void closeCurrentPlay()
    closeDialogs()
    jumpTo({ name: 'halted', reason: 'superseded' })
  })
}

/** Readies what Play needs, once the shelf is up. */
function warmUp(): void {
  boardWorker.start()
  botWorker.start()
  checkWorker.start()
  theApplication().catch(logError)
  startSoundtrack()
}

/** All that happens before the first screen. */
export async function startUp(): Promise<void> {
  applySettings(settings())
  watchWindow()
  watchHost()
  const [loaded] = await Promise.all([call('load', undefined), loadFonts()])
  const { notices, launch: request, ...stored } = loaded
  useArcade.setState(stored)
  applySettings(stored.settings)
  startCompany()
  hostParties()
  watchFullscreen()
  watchDevices()
  watchQuitting()
  showStartNotices(notices)
  watchFiles()
  // Counted from the first frame, which the warm-up would otherwise hold back on a slow computer.
  requestAnimationFrame(() => setTimeout(warmUp, WARM_UP_DELAY_MS))
  // Not awaited: it may open a dialog about a saved game, and that needs the first screen.
  if (request) launch(request).catch(report)
}
