import { darken, fillCircle, glowing, placed, type Painter } from '#renderer/stage/paint.ts'
import { picture } from './sprites/pictures.ts'
import { paintCrystal } from './sprites/props.ts'
import { paintSpace } from './sprites/scenery/space.ts'
import { themeOf } from './sprites/scenery/themes.ts'

const { rock, trim } = themeOf(0)

const chase = picture({ width: 4.5, height: 6 }, (pen, extras) => {
  glowing(pen, trim, 0.6, () => fillCircle(pen, 2.25, 10.1, 5, rock))
  for (const [x, y, radius] of [
    [0.7, 5.8, 0.2],
    [2.6, 5.75, 0.3],
    [3.7, 5.7, 0.14],
  ] as const)
    fillCircle(pen, x, y, radius, darken(rock, 0.3))
  extras.alien(1, [1, 1], { heading: 'DOWN' })
  extras.alien(3, [3.3, 1.2], { heading: 'DOWN', isTactical: true })
  extras.alien(0, [1.9, 2.3])
  extras.alien(2, [0.8, 3.7])
  extras.prop([4.1, 4.3], paintCrystal)
  placed(pen, 2.7, 3.9, 1.9, () => extras.crewman([0, 0]))
})

export const poster: Painter = (pen, box) => {
  const cell = box.width / 12
  placed(pen, 0, 0, cell, () => paintSpace(pen, 12, box.height / cell, trim))
  chase(pen, box)
}
