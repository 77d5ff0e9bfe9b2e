import { call, onHostEvent } from '#renderer/host/bridge.ts'
import { useArcade } from './arcade.ts'
import { report } from './toasts.ts'

function note(isFullscreen: boolean): void {
  useArcade.setState(({ host }) => ({ host: { ...host, isFullscreen } }))
}

async function request(isFullscreen: boolean): Promise<unknown> {
  if (useArcade.getState().host.kind === 'electron') return call('setFullscreen', isFullscreen)
  // The second press of a double one can come before the news of the first.
  if (isFullscreen === (document.fullscreenElement !== null)) return undefined
  return isFullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen()
}

export function setFullscreen(isFullscreen: boolean): void {
  request(isFullscreen).catch(report)
}

/** In Electron the keys are the main process's. A browser has F11 of its own. */
export function watchFullscreen(): void {
  onHostEvent('fullscreen', note)
  if (useArcade.getState().host.kind === 'electron') return
  document.addEventListener('fullscreenchange', () => note(document.fullscreenElement !== null))
  window.addEventListener('keydown', ({ altKey, code, repeat }) => {
    if (altKey && code === 'Enter' && !repeat) setFullscreen(document.fullscreenElement === null)
  })
}
