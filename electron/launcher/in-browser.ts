import { spawn } from 'node:child_process'
import { startBrowserHost } from '../browser-host/server.ts'
import { RENDERER_DIR } from '../services/app-files.ts'
import { lockOrKnock, type Knock } from '../services/lock.ts'
import { alreadyOpen, announceParty, type Arcade, type Opening } from './arcade.ts'

export async function openInBrowser(opening: Opening): Promise<Arcade> {
  const { dataDir, launch, commandBots, open } = opening
  const lock = commandBots
    ? undefined
    : await lockOrKnock(dataDir, { launch, shows: open }, (knock) => void answer(knock))
  if (lock === null) return alreadyOpen(opening)

  const starting = startBrowserHost(opening, RENDERER_DIR)
  const host = await starting
  const show = (): void =>
    openUrl(host.url, () => console.error('No browser could be opened: open that address in one.'))

  async function answer(knock: Knock): Promise<void> {
    await starting
    if (knock.launch) host.launch(knock.launch)
    if (knock.files) host.openFiles(knock.files)
    // A new tab would take over from the one that has just been given something to show.
    if (knock.shows && !((knock.launch || knock.files?.length) && host.hasTab())) show()
  }

  const link = opening.opensParty && (await host.openParty())
  opening.print(`Freeplay is at ${host.url}`)
  if (link) announceParty(opening, link)
  if (open) show()
  const closed = host.closed.then((warning) => {
    lock?.release()
    if (warning) console.error(warning)
  })
  return {
    closed,
    close() {
      host.close()
      return closed
    },
  }
}

function opener(): string[] {
  if (process.env.BROWSER) return [process.env.BROWSER]
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler']
  return [process.platform === 'darwin' ? 'open' : 'xdg-open']
}

/** Opens the user's browser, which outlives this process. */
function openUrl(url: string, onFailure: () => void): void {
  const [command = '', ...rest] = opener()
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  spawn(command, [...rest, url], { detached: true, stdio: 'ignore', env })
    .on('error', onFailure)
    .on('exit', (code) => code && onFailure())
    .unref()
}
