// Electron as far as the shell uses it. Whatever the real one would refuse or ignore, this one throws on:
// an unknown member or event, a call on the wrong side of `ready`, a call on a destroyed window.
import { existsSync } from 'node:fs'
import type * as Real from 'electron'
import { vi } from 'vitest'
import { FakeWindow } from './fake-window.ts'
import { Events, strict } from './strict.ts'

type Parameter<Method extends (...args: never[]) => unknown, Index extends number = 0> = NonNullable<
  Parameters<Method>[Index]
>

export class FakeElectron {
  isReady = false
  readonly paths = new Map<string, string>()
  readonly switches = new Map<string, string | undefined>()
  readonly blockers = new Set<number>()
  schemes: Real.CustomScheme[] = []
  menu: unknown = 'the default menu'
  window: FakeWindow | undefined
  displays = [{ x: 0, y: 0, width: 1920, height: 1040 }]
  isSpellChecking = true
  serve?: Parameter<Real.Protocol['handle'], 1>
  handlers = new Map<string, Parameter<Real.IpcMain['handle'], 1>>()
  askPermission?: Parameter<Real.Session['setPermissionRequestHandler']>
  checkPermission?: Parameter<Real.Session['setPermissionCheckHandler']>
  checkDevice?: Parameter<Real.Session['setDevicePermissionHandler']>
  filterRequest?: (details: { url: string }, answer: (response: Real.CallbackResponse) => void) => void
  exitCode: number | undefined
  /** The folder for which the instance lock was asked. */
  instanceLock: string | undefined
  isActiveApp = false
  readonly appEvents = new Events('window-all-closed', 'will-quit', 'web-contents-created')
  readonly sessionEvents = new Events('will-download')
  readonly showErrorBox = vi.fn<Real.Dialog['showErrorBox']>()
  readonly showOpenDialog = vi.fn(async (..._asked: unknown[]) => ({
    canceled: true,
    filePaths: [] as string[],
  }))
  private readonly waitingForReady: (() => void)[] = []
  private isQuitting = false

  becomeReady() {
    this.isReady = true
    for (const resume of this.waitingForReady) resume()
  }

  quit() {
    this.isQuitting = true
    if (this.window?.isOpen) this.window.close()
    this.isQuitting = false
    // A window that refuses to close ends the quitting.
    if (this.window?.isOpen) return
    if (!this.appEvents.emit('will-quit').defaultPrevented) this.exitCode ??= 0
  }

  onWindowClosed() {
    if (!this.isQuitting) this.appEvents.emit('window-all-closed')
  }

  private when<Result>(phase: 'before' | 'after', act: () => Result): Result {
    if (this.isReady !== (phase === 'after')) throw new Error(`This can only be done ${phase} ready`)
    return act()
  }

  private readonly app = strict<Real.App>({
    ...this.appEvents.members(),
    whenReady: () => new Promise((resume) => (this.isReady ? resume() : this.waitingForReady.push(resume))),
    setPath: (name, path) => {
      if (!existsSync(path)) throw new Error(`${path} does not exist`)
      this.when('before', () => this.paths.set(name, path))
    },
    commandLine: strict<Real.CommandLine>({
      appendSwitch: (name, value) => this.when('before', () => this.switches.set(name, value)),
    }),
    // A lock that is refused must stop nothing, so it always is.
    requestSingleInstanceLock: () => {
      this.instanceLock = this.paths.get('userData')
      if (!this.instanceLock)
        throw new Error('The instance lock belongs to userData, which must be set first')
      return false
    },
    focus: (options) => (this.isActiveApp = options?.steal === true),
    quit: () => this.quit(),
    exit: (code = 0) => void (this.exitCode ??= code),
  })

  private readonly session = strict<Real.Session>({
    ...this.sessionEvents.members(),
    setPermissionRequestHandler: (handler) => (this.askPermission = handler!),
    setPermissionCheckHandler: (handler) => (this.checkPermission = handler!),
    setDevicePermissionHandler: (handler) => (this.checkDevice = handler!),
    setSpellCheckerEnabled: (isOn) => (this.isSpellChecking = isOn),
    setSpellCheckerLanguages: () => {},
    webRequest: strict<Real.WebRequest>({
      onBeforeRequest: (listener: unknown) => (this.filterRequest = listener as typeof this.filterRequest),
    }),
  })

  private readonly protocol = strict<Real.Protocol>({
    registerSchemesAsPrivileged: (schemes) => this.when('before', () => (this.schemes = schemes)),
    handle: (scheme, handler) => {
      if (!this.schemes.some((known) => known.scheme === scheme))
        throw new Error(`${scheme} has no privileges`)
      this.when('after', () => (this.serve = handler))
    },
  })

  /** What `import electron from 'electron'` gives. */
  get api() {
    const display = (workArea: Real.Rectangle) => strict<Real.Display>({ workArea })
    const afterReady = <Result>(act: () => Result) => this.when('after', act)
    const openWindow = (options: Real.BrowserWindowConstructorOptions) =>
      afterReady(() => (this.window = new FakeWindow(this, options)).api)
    const { session } = this
    return strict<typeof Real>({
      app: this.app,
      protocol: this.protocol,
      session: {
        get defaultSession() {
          return afterReady(() => session)
        },
      } as typeof Real.session,
      screen: strict<Real.Screen>({
        getAllDisplays: () => afterReady(() => this.displays.map(display)),
        getPrimaryDisplay: () => afterReady(() => display(this.displays[0]!)),
      }),
      ipcMain: strict<Real.IpcMain>({
        handle: (channel, handler) => {
          if (this.handlers.has(channel)) throw new Error(`A second handler for ${channel}`)
          this.handlers.set(channel, handler)
        },
      }),
      Menu: strict<typeof Real.Menu>({
        setApplicationMenu: (menu) => (this.menu = menu),
        buildFromTemplate: (template) => afterReady(() => template as unknown as Real.Menu),
      }),
      dialog: strict<Real.Dialog>({ showErrorBox: this.showErrorBox, showOpenDialog: this.showOpenDialog }),
      powerSaveBlocker: strict<Real.PowerSaveBlocker>({
        start: (type) => {
          if (type !== 'prevent-display-sleep') throw new Error(`${type} lets the display sleep`)
          // The first id is 0, as in Electron.
          const id = this.blockers.size
          this.blockers.add(id)
          return id
        },
        stop: (id) => this.blockers.delete(id),
      }),
      BrowserWindow: new Proxy(class {}, {
        construct: (_class, [options]) => openWindow(options),
      }) as unknown as typeof Real.BrowserWindow,
    })
  }
}
