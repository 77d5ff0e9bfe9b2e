import { FRUIT_ART } from '../sprites/fruit.ts'
import { paintGhost } from '../sprites/ghost.ts'
import { paintPacMan } from '../sprites/pac-man.ts'
import { onTile, paintPlayer, vignette } from '../sprites/pictures.ts'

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

export const PICTURES = { regular, sprint, versus }
