import { once } from 'node:events'
import type { BrowserWindow } from 'electron'
import { RENDERER_DIR } from '../services/app-files.ts'
import { IS_DEV, onRebuild } from '../services/dev-reload.ts'
import type { Host, HostOptions } from '../services/host.ts'
import { lockOrKnock, type Knock, type Lock } from '../services/lock.ts'
import type { Folder } from '../services/store/folder.ts'
import type { ElectronApi } from './api.ts'
import type { ShellArguments } from './arguments.ts'
import { guardClosing } from './closing.ts'
import { reachCommand } from './command.ts'
import { FileDialogs } from './dialogs.ts'
import { answerCalls, connectHost } from './ipc.ts'
import { setUpMenu } from './menu.ts'
import { serveRenderer } from './protocol.ts'
import { keepPageLoaded } from './recovery.ts'
import { restrictSession } from './security.ts'
import { bringToFront, createWindow, shareFocus } from './window.ts'

/** The app's life, from taking the lock to the last write. */
export class Lifecycle {
  private host: Host | undefined
  private lock: Lock | null = null
  private isShown = false
  private isEnding = false

  constructor(
    private readonly electron: ElectronApi,
    private readonly options: ShellArguments,
    private readonly profile: Folder,
  ) {
    electron.app.on('window-all-closed', () => electron.app.quit())
    electron.app.on('will-quit', (event) => {
      event.preventDefault()
      void this.end(0)
    })
  }

  async open(): Promise<void> {
    const { electron } = this
    const { dataDir, link, commandProfile, partyAddress, files } = this.options
    const earlyKnocks: Knock[] = [{ launch: null, files, shows: false }]
    let answer = (knock: Knock): void => void earlyKnocks.push(knock)
    // macOS names a double-clicked file in this way, and at a first start does so before `ready`.
    electron.app.on('open-file', (event, path) => {
      event.preventDefault()
      answer({ launch: null, files: [path], shows: true })
    })

    const command = link ? await reachCommand(link, () => electron.app.quit()) : undefined
    const launch = command?.launch ?? null
    const commandBots = commandProfile ? command?.bots : undefined

    // This lock stands in for Electron's single-instance lock, which a browser host could not take.
    if (!commandBots) {
      shareFocus(electron)
      this.lock = await lockOrKnock(dataDir, { launch, files, shows: true }, (knock) => answer(knock))
      if (!this.lock) return this.end(0)
    }

    await electron.app.whenReady()
    if (this.isEnding) return
    const session = electron.session.defaultSession
    restrictSession(session, IS_DEV)
    const served = serveRenderer(electron, RENDERER_DIR)
    setUpMenu(electron)
    const window = createWindow(electron, this.profile, {
      allowsDevTools: IS_DEV,
      playsWhenCovered: commandBots !== undefined,
    })
    const page = window.webContents
    // The services are loaded while the page runs its scripts, so that neither waits for the other.
    const opening = Promise.race([
      served,
      once(page, 'did-stop-loading'),
      once(page, 'render-process-gone'),
    ]).then(async () => {
      const host = await this.openServices(window, { dataDir, launch, commandBots, partyAddress })
      if (command?.opensParty) command.sayParty(await host.openParty())
      return host
    })
    const loaded = once(page, 'did-finish-load')
    answerCalls(electron, window, opening)
    keepPageLoaded(window, opening, (cause) => this.giveUp(cause))
    const host = await opening
    void loaded.then(() => {
      this.isShown = true
      return command?.sayShown()
    })
    onRebuild(RENDERER_DIR, () => window.reload())

    answer = (knock) => {
      if (knock.launch) host.launch(knock.launch)
      if (knock.files) host.openFiles(knock.files)
      if ((knock.shows || knock.launch) && this.isShown) bringToFront(electron, window)
    }
    earlyKnocks.forEach(answer)
  }

  giveUp(cause: string): void {
    this.host?.log(cause)
    // A command that still waits for the window turns to the browser instead.
    if (this.options.link && !this.isShown) console.error(cause)
    else this.electron.dialog.showErrorBox('Freeplay has to stop', cause)
    void this.end(1)
  }

  private async openServices(window: BrowserWindow, options: HostOptions): Promise<Host> {
    const { electron } = this
    const services = await import('../services/host.ts')
    // The process is about to exit.
    if (this.isEnding || window.isDestroyed()) return new Promise(() => {})
    const dialogs = new FileDialogs(electron, window, this.profile)
    const host = (this.host = connectHost(electron, window, dialogs, services, options))
    dialogs.askWhereToSave(window.webContents.session, host)
    guardClosing(electron, window, host)
    return host
  }

  private async end(exitCode: number): Promise<void> {
    if (this.isEnding) return
    this.isEnding = true
    const [warning] = await Promise.all([this.host?.close(), this.profile.close()])
    this.lock?.release()
    if (warning) this.electron.dialog.showErrorBox('Freeplay', warning)
    this.electron.app.exit(exitCode)
  }
}
