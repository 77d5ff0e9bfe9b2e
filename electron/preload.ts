import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, BridgeEvent } from '#shared/bridge.ts'
import { CALL_CHANNEL, EVENT_CHANNEL } from './shell/channels.ts'

const bridge: Bridge = {
  call: (method, argument) => ipcRenderer.invoke(CALL_CHANNEL, method, argument),
  listen(listener) {
    // Electron's own event stays here: it would hand the page all of ipcRenderer.
    ipcRenderer.on(EVENT_CHANNEL, (_sender, event: BridgeEvent) => listener(event))
  },
}

contextBridge.exposeInMainWorld('freeplay', bridge)
