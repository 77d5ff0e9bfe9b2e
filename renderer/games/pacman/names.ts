import { isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/pacman/bots/index.ts'
import { MIXED, type Options } from '#shared/games/pacman/options.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { t } from './texts.ts'

export const ALGORITHM_CHOICES = [...ALGORITHM_IDS, MIXED] as const

export const prettySize = (size: string): string => size.replace('x', '×')

/** The reverse of the rules' `leaderboard`. */
export function leaderboardName(board: string): string {
  const [, size, algorithmId, bug] = /^(?:arcade|labyrinth-(\d+x\d+)-(.+?))(-bug)?$/.exec(board) ?? []
  const algorithm = ALGORITHM_CHOICES.find((id) => id === algorithmId)
  const maze =
    size && algorithm
      ? `${t('style.labyrinth')} ${prettySize(size)} · ${t(`algorithm.${algorithm}`)}`
      : t('style.arcade')
  return bug ? `${maze} · ${t('overflowBug')}` : maze
}

export function describeBoards({ algorithm, style, size }: Options): string {
  const shape = style === 'labyrinth' ? `${t('style.labyrinth')} ${prettySize(size)}` : t('style.arcade')
  return `${t(`algorithm.${algorithm}`)}, ${shape}`
}

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}
