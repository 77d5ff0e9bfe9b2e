import { isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/arkanoid/bots/index.ts'
import { DIFFICULTIES, MODES } from '#shared/games/arkanoid/options.ts'
import { t } from './texts.ts'

export function leaderboardName(id: string): string {
  const mode = MODES.find((name) => id.startsWith(name))
  const difficulty = DIFFICULTIES.find((name) => id.endsWith(name.toLowerCase()))
  if (!mode || !difficulty) return id
  return [t(mode), ...(id.includes('-pair-') ? [t('together')] : []), t(difficulty)].join(' · ')
}

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}
