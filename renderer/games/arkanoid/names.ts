import { isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/arkanoid/bots/index.ts'
import { t } from './texts.ts'

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}
