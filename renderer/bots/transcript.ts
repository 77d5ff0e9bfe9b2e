import { create } from 'zustand'
import { onHostEvent } from '#renderer/host/bridge.ts'
import type { BridgeEvents } from '#shared/bridge.ts'

const MAX_LENGTH = 2000
/** The codes with which programs colour a terminal's text. */
const COLOUR_CODES = /\p{Cc}\[[\d;]*[a-zA-Z]/gu

/** The end of what outside bots have printed. It outlives a round, since a bot's last words come after it. */
export const useTranscript = create(() => ({ earlier: '', current: '', lastBot: '' }))

let isListening = false

export function beginTranscript(): void {
  if (!isListening) onHostEvent('botOutput', append)
  isListening = true
  useTranscript.setState(({ earlier, current }) => ({
    earlier: (earlier + current).slice(-MAX_LENGTH),
    current: '',
  }))
}

/** Where the speaker changes, a line says who it is. */
function append({ bot, text }: BridgeEvents['botOutput']): void {
  const { earlier, current, lastBot } = useTranscript.getState()
  const isMidLine = /[^\n]$/.test(current || earlier)
  const heading = bot === lastBot ? '' : `${isMidLine ? '\n' : ''}[${bot}]\n`
  const added = text.replaceAll(COLOUR_CODES, '').replaceAll(/\r\n?/g, '\n')
  useTranscript.setState({ current: (current + heading + added).slice(-MAX_LENGTH), lastBot: bot })
}
