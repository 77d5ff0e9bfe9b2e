import { onTile, vignette } from './sprites/board.ts'
import { FRUIT_ART } from './sprites/fruit.ts'
import { paintGhost } from './sprites/ghost.ts'
import { paintPacMan } from './sprites/pac-man.ts'

const MAZE = [
  '############',
  '#o.........#',
  '#.##.#####.#',
  '#.##.#####.#',
  '#....##....#',
  '#_#####.##.#',
  '#_#####.##.#',
  '#______....#',
  '#_##_##.####',
  '#_##_##.####',
  '#_##_##....#',
  '#_##_#####.#',
  '#_##_#####.#',
  '#____.....o#',
  '############',
]

export const poster = vignette(MAZE, (pen, hues) => {
  onTile(pen, 6, 7, () => paintPacMan(pen, 'RIGHT'))
  onTile(pen, 3, 7, () => paintGhost(pen, 'blinky', hues, 'RIGHT'))
  onTile(pen, 10, 3, () => paintGhost(pen, 'pinky', hues, 'DOWN', 0.5))
  onTile(pen, 4, 11, () => paintGhost(pen, 'inky', hues, 'UP', 0.25))
  onTile(pen, 3, 4, () => paintGhost(pen, 'clyde', hues, 'LEFT', 0.75))
  onTile(pen, 9, 10, FRUIT_ART.cherries)
})
