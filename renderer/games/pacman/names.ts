import type { Options } from '#shared/games/pacman/options.ts'
import { t } from './texts.ts'

export const prettySize = (size: string): string => size.replace('x', '×')

export function shapeName({ style, size, loops }: Options): string {
  if (style === 'arcade') return t('style.arcade')
  return `${t('style.labyrinth')} ${prettySize(size)}${loops === 'none' ? '' : `, ${t(`loops.${loops}.named`)}`}`
}

export function leaderboardName(options: Options): string {
  const { style, algorithm, overflowBug } = options
  return [
    shapeName(options),
    style === 'labyrinth' && t(`algorithm.${algorithm}`),
    overflowBug && t('overflowBug'),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function botName(bot: string): string {
  return bot === 'greedy' || bot === 'lookahead' ? t(bot) : bot
}
