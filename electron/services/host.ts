import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { BridgeEvent, Handlers, Launch, Notice, Outcome } from '#shared/bridge.ts'
import type { FileKind } from '#shared/data/file-kinds.ts'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { VERSION } from './app-files.ts'
import { createBotService } from './bots/index.ts'
import type { CommandBots } from './command-bots.ts'
import { dispatch, failure } from './dispatch.ts'
import { licenseHandlers } from './licenses.ts'
import { createLog, type Log } from './log.ts'
import { OpenedFiles } from './opened-files.ts'
import { PartyService } from './party/index.ts'
import { Folder } from './store/folder.ts'
import { openStore } from './store/index.ts'

export type PickedKind = FileKind | 'bot' | 'python'

/** What Electron and the browser host each do in their own way. */
export interface Shell {
  kind: 'electron' | 'browser'
  emit(event: BridgeEvent): void
  isFullscreen(): boolean
  setFullscreen(isOn: boolean): void
  keepAwake(isOn: boolean): void
  quit(): void
  /** Empty if the dialog is cancelled. */
  pickFiles?: (kind: PickedKind, title?: string) => Promise<string[]>
  openFolder?: (path: string) => void
}

export interface HostOptions {
  dataDir: string
  launch: Launch | null
  commandBots?: CommandBots
  /** The only address that a party may listen on. */
  partyAddress?: string
}

export interface Host {
  log: Log
  call(method: unknown, argument: unknown): Promise<Outcome<unknown>>
  /** The page is gone or going: notices and launches wait for the next one. */
  forgetPage(): void
  notify(notice: Notice): void
  launch(launch: Launch): void
  openFiles(paths: string[]): void
  sayExported(path: string): void
  /** If a party is open, has the page ask whether to end it and quit. */
  askAboutParty(): boolean
  /** Gives the QR code's link. */
  openParty(): Promise<Outcome<string>>
  /** Gives a warning if some changes could not be written. */
  close(): Promise<string | undefined>
}

/** The services behind the bridge. Unless it is a command's window, the caller holds the data folder's lock. */
export function openHost({ dataDir, launch, commandBots, partyAddress }: HostOptions, shell: Shell): Host {
  const log: Log = commandBots ? () => {} : createLog(dataDir)
  const notices: Notice[] = []
  let waitingLaunch = launch
  let hasPage = false

  function notify(notice: Notice): void {
    log(`${notice.kind}: ${notice.file} ${notice.detail}`)
    if (hasPage) shell.emit({ name: 'notice', data: notice })
    else notices.push(notice)
  }

  const folder = new Folder(dataDir, { isWriter: !commandBots, onNotice: commandBots ? () => {} : notify })
  const store = openStore(folder)
  const files = new OpenedFiles()
  const pickFiles = commandBots ? undefined : shell.pickFiles
  const { close: closeBots, ...botHandlers } = createBotService({
    dataDir,
    emit: (event) => shell.emit(event),
    pickFile: pickFiles && (async (...asked) => (await pickFiles(...asked))[0] ?? null),
  })
  commandBots?.connect?.((event) => shell.emit(event))
  const party = new PartyService({ address: partyAddress, emit: (event) => shell.emit(event) })

  const handlers: Handlers = {
    ...store.handlers,
    ...botHandlers,
    ...party.handlers,
    ...files.handlers,
    ...licenseHandlers(),
    pickFiles: async ({ kind, title }) => files.admit((await shell.pickFiles?.(kind, title)) ?? []),
    async openFolder(name) {
      const path = name === 'data' ? dataDir : join(dataDir, name)
      await mkdir(path, { recursive: true }).catch((error: unknown) => {
        throw new InputError(messageOf(error), 'no-folder', { folder: path, detail: messageOf(error) })
      })
      return done(shell.openFolder?.(path))
    },
    ...(commandBots && {
      ...commandBots.handlers,
      saveBotTemplate: refuseInCommandWindow,
      openFolder: refuseInCommandWindow,
      openParty: refuseInCommandWindow,
    }),
    load() {
      const host = { kind: shell.kind, version: VERSION, dataDir, isFullscreen: shell.isFullscreen() }
      const loaded = {
        ...store.contents(),
        host: { ...host, isCommandWindow: commandBots !== undefined },
        isSaving: !folder.isFailing,
        notices: notices.splice(0),
        party: party.party,
        launch: waitingLaunch,
      }
      // The launch request is used once, but a command's window needs it again after a reload.
      if (!commandBots) waitingLaunch = null
      hasPage = true
      return loaded
    },
    setFullscreen: (isOn) => done(shell.setFullscreen(isOn)),
    keepAwake: (isOn) => done(shell.keepAwake(isOn)),
    log: (text) => done(log(text)),
    quit: () => done(shell.quit()),
  }

  return {
    log,
    notify,
    call: (method, argument) =>
      dispatch(handlers, method, argument, (error) =>
        log(error instanceof Error ? `${error.stack}` : String(error)),
      ),
    forgetPage() {
      hasPage = false
      shell.keepAwake(false)
      party.forgetPage()
      if (!commandBots) void closeBots()
    },
    launch(next) {
      if (hasPage) shell.emit({ name: 'launch', data: next })
      else waitingLaunch = next
    },
    openFiles(paths) {
      files.leaveForPage(paths)
      if (hasPage) shell.emit({ name: 'filesWaiting', data: null })
    },
    sayExported: (path) => shell.emit({ name: 'exported', data: path }),
    askAboutParty() {
      if (party.party) shell.emit({ name: 'closeAsked', data: null })
      return party.party !== null
    },
    openParty: () =>
      party.open().then(
        ({ link }) => ({ ok: true, value: link }),
        (error: unknown) => failure('no-party', messageOf(error)),
      ),
    async close() {
      const [unwritten] = await Promise.all([folder.close(), closeBots(), party.close()])
      return (
        unwritten &&
        `The latest changes could not be stored in ${dataDir} (${unwritten.detail}). ${store.rescue()}`
      )
    },
  }
}

function refuseInCommandWindow(): never {
  throw new InputError("A command's own window writes nothing to the data folder, and holds no party.")
}

const done = (_effect: void): null => null
