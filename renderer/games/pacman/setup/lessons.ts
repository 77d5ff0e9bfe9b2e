import type { Pen, Painter } from '#renderer/stage/paint.ts'
import { strokeLine } from '#renderer/stage/shapes.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import { FRUIT_ART } from '../sprites/fruit.ts'
import { paintFrightened, paintGhost } from '../sprites/ghost.ts'
import { paintLabel } from '../sprites/label.ts'
import { PAC_MAN_COLOUR, paintPacMan } from '../sprites/pac-man.ts'
import { onTile, paintFood, withinMaze } from '../sprites/pictures.ts'
import { levelColour, paintWalls } from '../sprites/walls.ts'
import { t } from '../texts.ts'

/** A corner of a maze, with figures on it. */
function vignette(maze: readonly string[], draw: (pen: Pen, hues: Record<Hue, string>) => void): Painter {
  return (pen, box) =>
    withinMaze(pen, box, maze, () => {
      paintWalls(pen, maze, { colour: levelColour(1) })
      paintFood(pen, maze)
      draw(pen, box.hues)
    })
}

/** A loop with the given top and bottom corridors. */
function loop(top: string, bottom: string, side = '.'): string[] {
  const middle = `#${side}###${side}###${side}#`
  return ['###########', `#${top}#`, middle, middle, middle, `#${bottom}#`, '###########']
}

const eat = vignette(loop('o...._...', '____.....'), (pen) => {
  onTile(pen, 4, 5, () => paintPacMan(pen, 'RIGHT'))
  onTile(pen, 6, 1, FRUIT_ART.cherries)
})

const turn = vignette(loop('_________', '_________', '_'), (pen) => {
  strokeLine(pen, [34, 44, 44, 44, 44, 18], PAC_MAN_COLOUR, 1.2)
  strokeLine(pen, [41, 21, 44, 17.5, 47, 21], PAC_MAN_COLOUR, 1.2)
  onTile(pen, 3, 5, () => paintPacMan(pen, 'RIGHT'))
})

const flee = vignette(loop('_________', '_________', '_'), (pen, hues) => {
  onTile(pen, 2, 5, () => paintGhost(pen, 'blinky', hues, 'RIGHT'))
  onTile(pen, 9, 2.6, () => paintGhost(pen, 'pinky', hues, 'DOWN'))
  onTile(pen, 7, 1, () => paintGhost(pen, 'inky', hues, 'LEFT'))
  onTile(pen, 1, 1, () => paintGhost(pen, 'clyde', hues, 'UP'))
  onTile(pen, 5, 5, () => paintPacMan(pen, 'RIGHT'))
})

const hunt = vignette(loop('o........', '_________'), (pen, hues) => {
  onTile(pen, 2, 5, () => paintPacMan(pen, 'RIGHT'))
  for (const x of [5, 7.5]) onTile(pen, x, 5, () => paintFrightened(pen, false))
  onTile(pen, 5, 3, () => paintLabel(pen, '200 · 400', hues.cyan, 6))
})

export function lessons(): Lesson[] {
  return [
    { text: t('lesson.eat'), paint: eat },
    { text: t('lesson.turn'), paint: turn },
    { text: t('lesson.flee'), paint: flee },
    { text: t('lesson.hunt'), paint: hunt },
  ]
}
