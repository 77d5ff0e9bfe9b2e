import type { Mode } from '#renderer/cabinet.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { t as sprintText } from '../sprint/texts.ts'
import { FRUIT_ART } from '../sprites/fruit.ts'
import { paintGhost } from '../sprites/ghost.ts'
import { paintPacMan } from '../sprites/pac-man.ts'
import { onTile, paintPlayer, vignette } from '../sprites/pictures.ts'
import { t } from '../texts.ts'
import { t as versusText } from '../versus/texts.ts'

const ring = (top: string, side: string, bottom: string): string[] => {
  const middle = `#${side.charAt(0)}###${side.charAt(1)}#`
  return ['#######', `#${top}#`, middle, middle, middle, `#${bottom}#`, '#######']
}

const regular = vignette(ring('__..o', '_.', '__...'), (pen, hues) => {
  onTile(pen, 1, 2, () => paintGhost(pen, 'blinky', hues, 'DOWN'))
  onTile(pen, 2, 5, () => paintPacMan(pen, 'RIGHT'))
})

const sprint = vignette(
  ring('o..__', '._', '_____'),
  (pen) => {
    onTile(pen, 5, 2, FRUIT_ART.strawberry)
    onTile(pen, 3.5, 5, () => paintPacMan(pen, 'RIGHT'))
  },
  [3, 4],
)

const versus = vignette(ring('_____', '__', '_____'), (pen, hues) => {
  onTile(pen, 1, 3, () => paintPlayer(pen, hues, 0, 'DOWN'))
  onTile(pen, 5, 3, () => paintPlayer(pen, hues, 2, 'DOWN'))
  onTile(pen, 3, 5, () => paintPlayer(pen, hues, 1, 'RIGHT', true))
})

export function modes(): Mode<Options>[] {
  return [
    {
      options: { mode: 'regular' },
      name: t('regular'),
      line: t('regular.line'),
      minutes: 4,
      picture: regular,
    },
    {
      options: { mode: 'sprint' },
      name: sprintText('name'),
      line: sprintText('line'),
      minutes: 5,
      picture: sprint,
    },
    {
      options: { mode: 'versus' },
      name: versusText('name'),
      line: versusText('line'),
      minutes: 5,
      picture: versus,
    },
  ]
}
