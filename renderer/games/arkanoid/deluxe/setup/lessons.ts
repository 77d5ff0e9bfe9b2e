import { fitted, placed, withAlpha, type Painter, type Pen } from '#renderer/stage/paint.ts'
import { strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import { newBrick, type BrickKind } from '#shared/games/arkanoid/deluxe/level.ts'
import { CAPSULES } from '#shared/games/arkanoid/deluxe/state.ts'
import { fillGlow, type Hues } from '../../sprites/pieces.ts'
import { paintBrick } from '../sprites/bricks.ts'
import { paintCapsule } from '../sprites/capsules.ts'
import { GUARDIAN_LOOKS, paintHazard } from '../sprites/guardians.ts'
import { coverWithWorld } from '../sprites/level.ts'
import { paintBall, paintPlatform } from '../sprites/pieces.ts'
import { t } from '../texts.ts'

/** In the field's pixels, 210 by 140. */
function sketch(paint: (pen: Pen, hues: Hues) => void): Painter {
  return (pen, box) => fitted(pen, box, { width: 210, height: 140 }, () => paint(pen, box.hues))
}

function putPlatform(pen: Pen, x: number, y: number, hues: Hues): void {
  placed(pen, x, y, 1, () => paintPlatform(pen, { width: 96, colour: hues.green, lamps: 1 }, hues))
}

/** A ball at the end of a flight from (x, y). */
function putFlight(pen: Pen, [x, y, dx, dy]: [number, number, number, number], hues: Hues): void {
  strokePath(pen, `M${x} ${y}l${dx} ${dy}`, withAlpha(hues.blue, 0.55), 4)
  placed(pen, x + dx, y + dy, 1, () => paintBall(pen, hues.blue))
}

function putBrick(pen: Pen, x: number, y: number, kind: BrickKind, hues: Hues, hits?: number): void {
  const brick = newBrick({ x, y }, kind)
  placed(pen, x, y, 1, () => paintBrick(pen, { ...brick, hits: hits ?? brick.hits }, 1, hues))
}

const aiming = sketch((pen, hues) => {
  putPlatform(pen, 105, 114, hues)
  putFlight(pen, [64, 102, -46, -34], hues)
  putFlight(pen, [107, 102, 7, -78], hues)
  putFlight(pen, [146, 102, 46, -34], hues)
  strokePath(pen, 'M44 114H18l7-7m-7 7 7 7M166 114h26l-7-7m7 7-7 7', COLOURS.text, 3)
})

const catching = sketch((pen, hues) => {
  CAPSULES.forEach((kind, index) =>
    placed(pen, 30 + 50 * (index % 4), index < 4 ? 40 : 100, 0.95, () => paintCapsule(pen, kind, hues)),
  )
  strokePath(pen, 'M155 126V74H204', COLOURS.danger, 2)
})

const breaking = sketch((pen, hues) => {
  putBrick(pen, 34, 34, 'hard', hues)
  putBrick(pen, 34, 104, 'hard', hues, 1)
  strokePath(pen, 'M34 56V82l-7-7m7 7 7-7', COLOURS.text, 3)
  putBrick(pen, 102, 34, 'unbreakable', hues)
  strokePath(pen, 'M78 104 102 52', withAlpha(hues.blue, 0.3), 4)
  putFlight(pen, [102, 52, 20, 50], hues)
  fillGlow(pen, 174, 70, 56, hues.orange, 0.9)
  for (const y of [44, 70, 96]) putBrick(pen, 174, y, 'explosive', hues)
})

const fighting = sketch((pen, hues) => {
  placed(pen, 112, 50, 0.62, () => GUARDIAN_LOOKS.crab.paintHead(pen, { isAngry: false, sway: 0 }))
  placed(pen, 164, 106, 1, () => paintHazard(pen))
  putPlatform(pen, 62, 124, hues)
  putFlight(pen, [56, 114, 34, -28], hues)
})

export function lessons(): Lesson[] {
  return [
    { text: t('lessonAim'), paint: aiming },
    { text: t('lessonCapsules'), paint: catching },
    { text: t('lessonBricks'), paint: breaking },
    { text: t('lessonGuardian'), paint: fighting },
  ]
}

/** On Deluxe's card. */
export const picture: Painter = (pen, box) => {
  const { hues } = box
  coverWithWorld(pen, box, 1)
  fitted(pen, box, { width: 170, height: 170 }, () => {
    placed(pen, 85, 60, 0.72, () => GUARDIAN_LOOKS.crab.paintHead(pen, { isAngry: false, sway: 1 }))
    placed(pen, 142, 116, 0.9, () => paintCapsule(pen, 'multiball', hues))
    putPlatform(pen, 66, 150, hues)
    putFlight(pen, [50, 140, -24, -36], hues)
    putFlight(pen, [74, 140, 18, -34], hues)
  })
}
