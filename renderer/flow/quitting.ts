import { onHostEvent } from '#renderer/host/bridge.ts'
import { isShortcut } from '#renderer/input/keyboard.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { currentParty } from '#renderer/state/party.ts'
import { confirm } from '#renderer/ui/dialogs.tsx'
import { pauseCurrentPlay, quit } from './runs.ts'
import { t } from './texts.ts'

/** A run is saved, so only a party, which would be lost, needs a question. */
export async function quitUnlessParty(): Promise<void> {
  if (!currentParty()) return quit()
  pauseCurrentPlay()
  if (await confirm({ title: t('endPartyTitle'), text: t('endPartyText'), yes: t('endParty') })) await quit()
}

/** The window's X, and Ctrl+Q. In a browser those are the browser's. */
export function watchQuitting(): void {
  if (useArcade.getState().host.kind !== 'electron') return
  onHostEvent('closeAsked', () => void quitUnlessParty())
  window.addEventListener('keydown', (event) => {
    // AltGr, which types @ with Q, comes as Ctrl and Alt.
    const isCtrlQ = event.ctrlKey && !event.altKey && event.key.toLowerCase() === 'q'
    if (isCtrlQ && !event.repeat && isShortcut(event)) void quitUnlessParty()
  })
}
