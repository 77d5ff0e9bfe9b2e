import { placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import { strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS, FONTS } from '#renderer/theme/tokens.ts'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import {
  paintArrowhead,
  paintBall,
  paintBrick,
  paintFlight,
  paintPlatform,
  type Hues,
} from '../sprites/pieces.ts'
import { t } from '../texts.ts'

const WIDTH = 105

/** In the field's units, 105 by 70. */
function sketch(paint: (pen: Pen, hues: Hues) => void): Painter {
  return (pen, { width, hues }) => placed(pen, 0, 0, width / WIDTH, () => paint(pen, hues))
}

function paintArrow(pen: Pen, x: number, y: number, length: number): void {
  const back = -3.5 * Math.sign(length)
  strokePath(pen, `M${x} ${y}h${length}m${back} -3.5l${-back} 3.5l${back} 3.5`, COLOURS.text, 1.6)
}

const serving = sketch((pen, hues) => {
  paintPlatform(pen, 32.5, 54, hues.green)
  paintBall(pen, 52.5, 51, false, hues)
  for (const side of [-1, 1]) {
    paintArrowhead(pen, 52.5 + 34 * side, 17, side, COLOURS.text)
    paintArrow(pen, 52.5 + 26 * side, 57, 14 * side)
  }
  pen.setLineDash([0.01, 7])
  strokePath(pen, 'M45.5 44l-24 -24M59.5 44l24 -24', COLOURS.text, 2.4)
})

const slicing = sketch((pen, hues) => {
  paintPlatform(pen, 20, 56, hues.green)
  paintArrow(pen, 66, 59, 20)
  paintFlight(
    pen,
    [
      [6, 19],
      [40, 53],
    ],
    false,
    hues,
  )
  paintFlight(
    pen,
    [
      [40, 53],
      [92, 16],
    ],
    true,
    hues,
  )
})

const cracking = sketch((pen, hues) => {
  paintBrick(pen, { x: 12, y: 12, kind: 'hard' }, hues)
  paintArrow(pen, 44, 17, 17)
  paintBrick(pen, { x: 68, y: 12, kind: 'cracked' }, hues)
  paintFlight(
    pen,
    [
      [6, 44],
      [25, 25],
      [60, 60],
    ],
    false,
    hues,
  )
})

const combo = sketch((pen, hues) => {
  Object.assign(pen, { font: `9px ${FONTS.display}`, textAlign: 'center' })
  for (const [index, x] of [8, 40, 72].entries()) {
    paintBrick(pen, { x, y: 38, kind: 'normal' }, hues)
    pen.fillStyle = COLOURS.gold
    pen.fillText(`×${index + 1}`, x + 12.5, 61)
  }
  strokePath(pen, 'M2 10H103', COLOURS.line, 2)
  paintFlight(
    pen,
    [
      [4, 14],
      [20, 35],
      [36, 14],
      [52, 35],
      [68, 14],
      [83, 33],
    ],
    false,
    hues,
  )
})

export function lessons(): Lesson[] {
  return [
    { text: t('lessonServe'), paint: serving },
    { text: t('lessonSlice'), paint: slicing },
    { text: t('lessonHard'), paint: cracking },
    { text: t('lessonCombo'), paint: combo },
  ]
}
