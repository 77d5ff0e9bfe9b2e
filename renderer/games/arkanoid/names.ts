import { isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/arkanoid/bots/index.ts'
import { DIFFICULTIES, MODES } from '#shared/games/arkanoid/options.ts'
import { t } from './texts.ts'

export function leaderboardName(board: string): string {
  const mode = MODES.find((name) => board.startsWith(name))
  const difficulty = DIFFICULTIES.find((name) => board.endsWith(name.toLowerCase()))
  if (!mode || !difficulty) return board
  return [t(mode), ...(board.includes('-pair-') ? [t('together')] : []), t(difficulty)].join(' · ')
}

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}
