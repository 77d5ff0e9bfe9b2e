import { isKeyOf } from '#shared/engine/basics.ts'
import { BOTS } from '#shared/games/pacman/bots/index.ts'
import { MIXED, type Options } from '#shared/games/pacman/options.ts'
import { PEOPLE } from '#shared/games/pacman/ranking.ts'
import { ALGORITHM_IDS } from '#shared/maze/algorithms/index.ts'
import { LOOP_AMOUNTS, type Loops } from '#shared/maze/loops.ts'
import { t as sprintText } from './sprint/texts.ts'
import { t } from './texts.ts'
import { t as versusText } from './versus/texts.ts'

export const ALGORITHM_CHOICES = [...ALGORITHM_IDS, MIXED] as const

export const prettySize = (size: string): string => size.replace('x', '×')

function labyrinthName(size: string, loops: Loops = 'none'): string {
  return `${t('style.labyrinth')} ${prettySize(size)}${loops === 'none' ? '' : `, ${t(`loops.${loops}.named`)}`}`
}

/** The reverse of the rules' `leaderboard`. */
export function leaderboardName(id: string): string {
  if (id === 'sprint') return sprintText('name')
  const [, players, opponent] = /^versus-(\d)-(.+)$/.exec(id) ?? []
  if (players && opponent) {
    const against =
      opponent === PEOPLE ? versusText('againstPeople') : versusText('against', { bot: botName(opponent) })
    return `${versusText('board', { players })} · ${against}`
  }
  const [, size, algorithmId, loopsId, bug] =
    /^(?:arcade|labyrinth-(\d+x\d+)-(.+?)(?:-(some|many))?)(-bug)?$/.exec(id) ?? []
  const algorithm = ALGORITHM_CHOICES.find((other) => other === algorithmId)
  const loops = LOOP_AMOUNTS.find((other) => other === loopsId)
  const maze =
    size && algorithm ? `${labyrinthName(size, loops)} · ${t(`algorithm.${algorithm}`)}` : t('style.arcade')
  return bug ? `${maze} · ${t('overflowBug')}` : maze
}

export function describeBoards({ mode, algorithm, style, size, loops }: Options): string {
  const shapes = {
    regular: style === 'labyrinth' ? labyrinthName(size, loops) : t('style.arcade'),
    sprint: sprintText('name'),
    versus: versusText('name'),
  }
  return `${t(`algorithm.${algorithm}`)}, ${shapes[mode]}`
}

export function botName(bot: string): string {
  return isKeyOf(BOTS, bot) ? t(bot) : bot
}
