import { placed, type Painter } from '#renderer/stage/paint.ts'
import { TILE_PIXELS } from '#shared/games/pacman/actor.ts'
import { FRUIT_ART } from './sprites/fruit.ts'
import { paintGhost } from './sprites/ghost.ts'
import { paintDot, paintEnergizer, paintPacMan } from './sprites/pac-man.ts'
import { levelColour, paintWalls } from './sprites/walls.ts'

const BACKDROP = [
  '...##....##...',
  '##.##.##.##.##',
  '##.##.##.##.##',
  '......##......',
  '##.########.##',
  '##.########.##',
  '..............',
  '..............',
  '..............',
  '..............',
  '..............',
  '..............',
  '..............',
  '..............',
  '##.########.##',
  '##.########.##',
  '......##......',
  '##.##.##.##.##',
  '##.##.##.##.##',
  '...##....##...',
]
const [WIDTH, HEIGHT] = [14 * TILE_PIXELS, 20 * TILE_PIXELS]

/** The four ghosts watch Pac-Man close on an energizer. The maze runs off the edges. */
export const poster: Painter = (pen, { width, height, hues }) => {
  const backdropScale = Math.max(width / (WIDTH - 12), height / (HEIGHT - 12))
  placed(pen, width / 2, height / 2, backdropScale, () =>
    placed(pen, -WIDTH / 2, -HEIGHT / 2, 1, () => paintWalls(pen, BACKDROP, { colour: levelColour(1) })),
  )
  placed(pen, width / 2, height / 2, Math.min(width / 100, height / 140), () => {
    placed(pen, -36, -19, 1.65, () => paintGhost(pen, 'blinky', hues, 'DOWN'))
    placed(pen, -12, -21, 1.65, () => paintGhost(pen, 'pinky', hues, 'DOWN', 0.5))
    placed(pen, 12, -19, 1.65, () => paintGhost(pen, 'inky', hues, 'LEFT', 0.25))
    placed(pen, 36, -21, 1.65, () => paintGhost(pen, 'clyde', hues, 'RIGHT', 0.75))
    for (const x of [-8, 6]) placed(pen, x, 14, 2.4, () => paintDot(pen))
    placed(pen, 21, 14, 1.7, () => paintEnergizer(pen))
    placed(pen, 39, 13, 1.3, () => FRUIT_ART.cherries(pen))
    placed(pen, -23, 14, 3.2, () => paintPacMan(pen, 'RIGHT'))
  })
}
