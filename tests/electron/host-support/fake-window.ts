import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import type * as Real from 'electron'
import type { Bridge } from '#shared/bridge.ts'
import type { FakeElectron } from './fake-electron.ts'
import { Events, strict } from './strict.ts'

/** A window and its page, which runs the built preload as the sandbox would. */
export class FakeWindow {
  isOpen = true
  isCrashed = false
  state = { isShown: false, isFocused: false, isMinimized: false, isMaximized: false, isFullscreen: false }
  bounds: Real.Rectangle
  loads = 0
  isThrottled = true
  /** What the preload put on `window`. */
  exposed: { freeplay?: Bridge } = {}
  openWindow?: () => Real.WindowOpenHandlerResponse
  readonly events = new Events('restore', 'resize', 'move', 'close', 'enter-full-screen', 'leave-full-screen')
  readonly pageEvents = new Events(
    'did-navigate',
    'did-finish-load',
    'will-frame-navigate',
    'will-attach-webview',
    'before-input-event',
    'preload-error',
    'render-process-gone',
  )
  /** Stands for the page's own scripts. */
  runInPage = async (_script: string): Promise<unknown> => undefined
  private url = ''
  private isReportingCrash = false
  private listeners: { channel: string; hear: (event: object, data: unknown) => void }[] = []
  readonly page: Real.WebContents
  readonly api: Real.BrowserWindow

  constructor(
    private readonly electron: FakeElectron,
    readonly options: Real.BrowserWindowConstructorOptions,
  ) {
    const { x = 320, y = 120, width = 800, height = 600 } = options
    this.bounds = { x, y, width, height }
    const whileOpen = (member: string) => {
      if (!this.isOpen && member !== 'isDestroyed') throw new Error('Object has been destroyed')
    }
    this.page = strict<Real.WebContents>(
      {
        ...this.pageEvents.members(),
        isDestroyed: () => !this.isOpen,
        executeJavaScript: (script) => this.runInPage(script),
        isCrashed: () => this.isCrashed,
        setBackgroundThrottling: (isAllowed) => (this.isThrottled = isAllowed),
        setWindowOpenHandler: (handler) => (this.openWindow = handler as typeof this.openWindow),
        send: (channel, data) => {
          if (this.isCrashed) throw new Error('Render frame was disposed')
          for (const each of this.listeners)
            if (each.channel === channel) each.hear({}, structuredClone(data))
        },
      },
      whileOpen,
    )
    this.api = strict<Real.BrowserWindow>(
      {
        ...this.events.members(),
        webContents: this.page,
        close: () => this.close(),
        loadURL: (url) => this.load(url),
        isDestroyed: () => !this.isOpen,
        show: () => (this.state.isShown = true),
        focus: () => (this.state.isFocused = this.state.isShown && !this.state.isMinimized),
        isMinimized: () => this.state.isMinimized,
        restore: () => (this.state.isMinimized = false),
        isMaximized: () => this.state.isMaximized,
        maximize: () => (this.state.isMaximized = true),
        getNormalBounds: () => ({ ...this.bounds }),
        isFullScreen: () => this.state.isFullscreen,
        setFullScreen: (isOn) => {
          this.state.isFullscreen = isOn
          this.events.emit(isOn ? 'enter-full-screen' : 'leave-full-screen')
        },
      },
      whileOpen,
    )
    electron.appEvents.emit('web-contents-created', {}, this.page)
  }

  close() {
    if (this.events.emit('close').defaultPrevented) return
    this.isOpen = false
    this.electron.onWindowClosed()
  }

  crash() {
    this.isCrashed = this.isReportingCrash = true
    this.pageEvents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 1 })
    this.isReportingCrash = false
  }

  /** A message to the main process, from the page unless `from` says otherwise. */
  async invoke(channel: string, args: unknown[], from: Partial<Real.IpcMainInvokeEvent> = {}) {
    const senderFrame = strict<Real.WebFrameMain>({ url: this.url, parent: null, isDestroyed: () => false })
    const event = strict<Real.IpcMainInvokeEvent>({ sender: this.page, senderFrame, ...from })
    return structuredClone(await this.electron.handlers.get(channel)!(event, ...structuredClone(args)))
  }

  private async load(url: string) {
    const { serve, filterRequest, askPermission, handlers } = this.electron
    if (this.isReportingCrash) throw new Error('Loading from inside render-process-gone crashes Electron')
    if (!serve || !filterRequest || !askPermission || handlers.size === 0) throw new Error('Loaded too early')
    const response = await serve(new Request(url))
    if (!response.ok) throw new Error('ERR_FILE_NOT_FOUND')
    if (!this.isOpen) return
    this.url = url
    this.isCrashed = false
    this.pageEvents.emit('did-navigate', {}, url)
    this.runPreload()
    this.loads++
    this.pageEvents.emit('did-finish-load')
  }

  private runPreload() {
    this.listeners = []
    const inSandbox: typeof Real = strict<typeof Real>({
      contextBridge: strict<Real.ContextBridge>({
        exposeInMainWorld: (key, api) => (this.exposed = { [key]: api }),
      }),
      ipcRenderer: strict<Real.IpcRenderer>({
        invoke: (channel, ...args) => this.invoke(channel, args),
        on: (channel, hear) => {
          this.listeners.push({ channel, hear: hear as () => void })
          return inSandbox.ipcRenderer
        },
      }),
    })
    const require = (name: string) => {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`)
      return inSandbox
    }
    runInNewContext(readFileSync(this.options.webPreferences!.preload!, 'utf8'), { require, exports: {} })
  }
}
