// Files that come from outside: dropped on the window, or double-clicked.
import { watchFile } from '#renderer/flow/replays.ts'
import { pauseCurrentPlay } from '#renderer/flow/runs.ts'
import { jumpTo, useScreens } from '#renderer/flow/screens.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { call, onHostEvent } from '#renderer/host/bridge.ts'
import { fetchFile } from '#renderer/host/files.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { FILE_KINDS } from '#shared/data/file-kinds.ts'
import { t } from './texts.ts'

/** A game under way is paused and saved, and stays behind whatever opens. */
async function openFile(file: File): Promise<void> {
  pauseCurrentPlay()
  if (FILE_KINDS.replay.types.some((type) => file.name.toLowerCase().endsWith(type))) return watchFile(file)
  for (const cabinet of CABINETS) {
    const taken = await cabinet.openFile?.(file)
    if (!taken) continue
    const isIdle = ['shelf', 'attract'].includes(useScreens.getState().current.name)
    if (taken.page && isIdle) jumpTo({ name: 'page', cabinet, page: taken.page })
    return
  }
  toast(t('unknownFile', { name: file.name }), 'bad')
}

let queue = Promise.resolve()

/** One at a time, as each may have a question for the player. */
function openInTurn(read: () => Promise<File> | File): void {
  queue = queue.then(read).then(openFile).catch(report)
}

async function openWaiting(): Promise<void> {
  for (const file of await call('takeFiles', undefined))
    openInTurn(() => fetchFile(file, FILE_KINDS.replay.maxBytes))
}

export function watchFiles(): void {
  window.addEventListener('dragover', (event) => event.preventDefault())
  window.addEventListener('drop', (event) => {
    event.preventDefault()
    for (const file of event.dataTransfer?.files ?? []) openInTurn(() => file)
  })
  onHostEvent('filesWaiting', () => void openWaiting().catch(report))
  openWaiting().catch(report)
}
