import { at, range, span, type Point } from '#shared/engine/basics.ts'
import { darker, INK, type Picture } from '#shared/engine/picture.ts'
import {
  ARRIVAL,
  COLOURS,
  HOME_STEPS,
  homeStepOf,
  NEST,
  squareOf,
  START,
  TRACK_SQUARES,
  type Colour,
} from './board.ts'
import { NO_DIE, type State } from './state.ts'
import { squarePoint, turned } from './track.ts'

const SQUARE = 36
const SIDE = 13 * SQUARE + 12
const STEP = 0.84

const inPixels = ({ x, y }: Point): Point => ({ x: SIDE / 2 + x * SQUARE, y: SIDE / 2 + y * SQUARE })

function inNest(colour: Colour, right: number, down: number): Point {
  const { x, y } = turned({ x: -4, y: -4 }, COLOURS.indexOf(colour))
  return inPixels({ x: x + right, y: y + down })
}

function pointOf(colour: Colour, place: number, horse = 0): Point {
  if (place === NEST) return inNest(colour, horse - 1.5, -0.8)
  if (place <= ARRIVAL) return inPixels(squarePoint(squareOf(colour, place)))
  return inPixels(turned({ x: 0, y: -5.9 + homeStepOf(place) * STEP }, COLOURS.indexOf(colour)))
}

export const picture: Picture<State> = {
  width: SIDE,
  height: SIDE,
  draw(canvas, { colours, places, unplayed, seat: toPlay }, seat) {
    for (const square of range(TRACK_SQUARES))
      canvas.box(inPixels(squarePoint(square)), SQUARE - 4, SQUARE - 4, darker(INK.grey))
    for (const colour of COLOURS) {
      const ink = darker(INK[colour])
      canvas.box(inNest(colour, 0, 0), 4.5 * SQUARE, 4.5 * SQUARE, colours.includes(colour) ? ink : INK.panel)
      canvas.box(pointOf(colour, START), SQUARE - 4, SQUARE - 4, ink)
      for (const place of span(ARRIVAL + 1, ARRIVAL + HOME_STEPS))
        canvas.box(pointOf(colour, place), 27, 27, ink)
    }
    colours.forEach((colour, owner) =>
      at(places, owner).forEach((place, horse) => {
        const point = pointOf(colour, place, horse)
        canvas.disc(point, 15, owner === seat ? INK.white : INK.ground)
        canvas.disc(point, 12, INK[colour])
        canvas.number(point, horse + 1, 3, INK.ground)
      }),
    )
    unplayed.forEach((die, index) => {
      if (die === NO_DIE) return
      const point = inNest(at(colours, toPlay), 1.4 * index - 0.7, 0.9)
      canvas.box(point, SQUARE, SQUARE, INK.white)
      canvas.number(point, die, 4, INK.ground)
    })
  },
}
