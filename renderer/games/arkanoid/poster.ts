import { placed, type Painter } from '#renderer/stage/paint.ts'
import { fillPath } from '#renderer/stage/shapes.ts'
import { picture } from '#shared/games/arkanoid/levels/picture.ts'
import { bricksOf } from '#shared/games/arkanoid/state.ts'
import { fillGlow, paintBrick, paintFlight, paintPlatform } from './sprites/pieces.ts'
import { paintPlanet, paintSky, skyOf } from './sprites/scenery.ts'

const SIZE = { width: 140, height: 186 }

const WALL = picture(18)`
  ##########
  .[][][][].
  [][]##[][]
  .[][][][].
  ##[][]..##
  .[][]...[]
  [][].....`

export const poster: Painter = (pen, { width, height, hues }) => {
  const scale = Math.min(width / SIZE.width, height / SIZE.height)
  placed(pen, 0, 0, scale, () => {
    const room = { x: 0, y: 0, width: width / scale, height: height / scale }
    paintSky(pen, room, skyOf(1))
    paintPlanet(pen, room.width * 0.2, room.height * 0.66, 13, skyOf(1))
    pen.translate((room.width - 125) / 2, (room.height - SIZE.height) / 2)
    for (const brick of bricksOf(WALL)) paintBrick(pen, brick, hues)
    fillGlow(pen, 84, 80, 34, hues.orange, 0.55)
    fillPath(pen, 'M68 88l7 2-5 5ZM96 86l6-3 1 6ZM76 68l6-2-1 6ZM104 96l4 1-3 4ZM60 99l4-1-1 5Z', hues.orange)
    paintPlatform(pen, 36, 166, hues.green)
    paintFlight(
      pen,
      [
        [56, 163],
        [124, 116],
        [86, 88],
      ],
      true,
      hues,
    )
  })
}
