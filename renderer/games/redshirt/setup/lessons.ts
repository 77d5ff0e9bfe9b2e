import { darken, fillRounded, mix, placed, type Pen, type Painter } from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import { CHARGES, POINTS } from '#shared/games/redshirt/figures.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import { FLEEING_COLOUR } from '../sprites/aliens.ts'
import { paintDizziness, paintDoor, paintPhaser, paintPings, paintRay } from '../sprites/kit.ts'
import { picture, type Extras } from '../sprites/pictures.ts'
import { paintBadge, paintBeam, paintCrystal } from '../sprites/props.ts'
import { paintPad } from '../sprites/scenery/starship.ts'
import { themeOf } from '../sprites/scenery/themes.ts'
import { t } from '../texts.ts'

const SIZE = { width: 4.5, height: 3 }
const ROW = 1.5

/** A stretch of passage, on the ship or away. */
function inPassage(isAway: boolean, paint: (extras: Extras) => void): Painter {
  const { hull, rock, soil } = themeOf(0)
  const [wall, floor, radius] = isAway ? [rock, soil, 0.3] : [hull, mix(COLOURS.field, hull, 0.16), 0.08]
  return picture(SIZE, (pen, extras) => {
    fillRounded(pen, { x: 0, y: 0, ...SIZE }, 0.1, floor)
    for (const y of [0, 2.35]) {
      for (const x of [0, 1.5, 3]) {
        fillRounded(pen, { x: x + 0.02, y, width: 1.46, height: 0.65 }, radius, darken(wall, 0.55))
        fillRounded(pen, { x: x + 0.02, y, width: 1.46, height: 0.5 }, radius, wall)
      }
    }
    paint(extras)
  })
}

const shimmer = (pen: Pen): void => paintBeam(pen, 0)

const walking = inPassage(false, (extras) => {
  extras.crewman([0.7, ROW])
  extras.prop([3.7, ROW], paintPad)
  for (const x of [1.7, 2.6]) extras.prop([x, ROW], paintCrystal)
})

const bluffing = inPassage(false, (extras) => {
  extras.prop([0.6, ROW], paintBadge)
  extras.crewman([1.7, ROW], { shirt: COLOURS.gold })
  extras.alien(2, [3.4, ROW], { isFleeing: true, colour: FLEEING_COLOUR })
})

const caughtAboard = inPassage(false, (extras) => {
  extras.alien(0, [1.4, ROW])
  extras.crewman([3, ROW], { pose: 'panic' })
  extras.prop([3, ROW], shimmer)
})

const caughtAway = inPassage(true, (extras) => {
  extras.alien(2, [1, ROW])
  extras.crewman([2.25, ROW], { pose: 'panic' })
  extras.alien(1, [3.55, ROW], { heading: 'LEFT' })
})

const stunning = inPassage(false, (extras) => {
  extras.prop([2.5, ROW + 0.03], (pen) => paintRay(pen, 2.2))
  extras.crewman([0.6, ROW], { frame: 0 })
  extras.prop([1.1, ROW + 0.1], (pen) => placed(pen, 0, 0, 0.6, () => paintPhaser(pen)))
  extras.alien(0, [3.7, ROW], { heading: 'UP' })
  extras.prop([3.7, ROW], (pen) => paintDizziness(pen, 0))
})

const shutting = inPassage(false, (extras) => {
  extras.alien(2, [0.75, ROW])
  extras.prop([1.75, ROW], (pen) => {
    pen.rotate(Math.PI / 2)
    placed(pen, 0, 0, 1.45, () => paintDoor(pen, 1))
  })
  extras.crewman([2.9, ROW])
  extras.prop([2.9, ROW], paintPings)
})

const scoring = inPassage(false, (extras) => {
  extras.prop([0.8, ROW], paintCrystal)
  extras.prop([2.1, ROW], paintBadge)
  extras.alien(0, [3.6, ROW], { isFleeing: true, colour: FLEEING_COLOUR })
})

export function lessons(options: Options): Lesson[] {
  const prices = {
    text: t('lessonPoints', { crystal: POINTS.dot, badge: POINTS.pill, alien: POINTS.enemy }),
    paint: scoring,
  }
  if (options.kit)
    return [
      { text: t('lessonRun'), paint: bluffing },
      { text: t('lessonPhaser', { count: CHARGES }), paint: stunning },
      { text: t('lessonDoor'), paint: shutting },
      { text: t('lessonCatch'), paint: caughtAway },
      prices,
    ]
  return [
    { text: t('lessonWalk'), paint: walking },
    { text: t('lessonBadge'), paint: bluffing },
    { text: t('lessonShip'), paint: caughtAboard },
    { text: t('lessonAway'), paint: caughtAway },
    prices,
  ]
}
