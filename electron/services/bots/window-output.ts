import type { BridgeEvent } from '#shared/bridge.ts'

const BATCH_MILLISECONDS = 100
/** The window shows the latest lines only. */
const MAX_BATCH_LENGTH = 10_000

/** Passes bots' output on to the window in batches, so that a talkative bot cannot slow it down. */
export function windowOutput(emit: (event: BridgeEvent) => void): (bot: string, text: string) => void {
  const waiting = new Map<string, string>()

  function flush(): void {
    for (const [bot, text] of waiting) emit({ name: 'botOutput', data: { bot, text } })
    waiting.clear()
  }

  return (bot, text) => {
    if (waiting.size === 0) setTimeout(flush, BATCH_MILLISECONDS).unref()
    waiting.set(bot, ((waiting.get(bot) ?? '') + text).slice(-MAX_BATCH_LENGTH))
  }
}
