import type { Cabinet } from '#renderer/games/cabinet.ts'
import { call } from '#renderer/host/bridge.ts'
import { choose } from '#renderer/ui/dialogs.tsx'
import type { OutsideBot } from '#shared/bridge.ts'

/** Lets the player choose one of their own bots for a seat. */
export async function pickOutsideBot(cabinet: Cabinet): Promise<OutsideBot | undefined> {
  const { bots } = await call('listBots', undefined)
  return choose({ title: cabinet.title(), answers: bots.map((bot) => ({ value: bot, label: bot.name })) })
}
