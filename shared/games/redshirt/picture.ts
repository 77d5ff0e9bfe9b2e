import type { Point } from '#shared/engine/basics.ts'
import { cellCentre, INK, type Canvas, type Picture } from '#shared/engine/picture.ts'
import { DX, DY, type Direction } from '#shared/grid/direction.ts'
import { DECK_SIZE } from './deck.ts'
import type { Kit, State } from './state.ts'
import { overshoot, type Walker } from './walker.ts'

const CELL = 24
const { width, height } = DECK_SIZE
const MOOD_INKS = { chase: INK.green, flee: INK.blue, stunned: INK.grey }

const centreOf = (cell: number): Point => cellCentre(cell, width, CELL)

function beyond(cell: number, heading: Direction, cells: number): Point {
  const { x, y } = centreOf(cell)
  return { x: x + DX[heading] * cells * CELL, y: y + DY[heading] * cells * CELL }
}

const placeOf = (walker: Walker): Point => beyond(walker.cell, walker.heading, overshoot(walker))

function drawKit(canvas: Canvas, { door, shot }: Kit): void {
  const bar = (centre: Point, heading: Direction, along: number, across: number, ink: number): void =>
    DX[heading] === 0 ? canvas.box(centre, across, along, ink) : canvas.box(centre, along, across, ink)
  if (door) bar(beyond(door.tile, door.side, 0.5), door.side, 6, CELL, INK.orange)
  if (shot)
    bar(beyond(shot.cell, shot.heading, shot.length / 2), shot.heading, shot.length * CELL, 4, INK.yellow)
}

export const picture: Picture<State> = {
  width: width * CELL,
  height: height * CELL,
  draw(canvas, { deck, dots, pills, crewman, enemies, kit }) {
    deck.forEach((row, y) => {
      for (let x = 0; x < width; x++)
        if (row[x] === 'X') canvas.box(centreOf(y * width + x), CELL, CELL, INK.wall)
    })
    for (const cell of dots) canvas.disc(centreOf(cell), 3, INK.cyan)
    for (const cell of pills) canvas.disc(centreOf(cell), 7, INK.white)
    if (kit) drawKit(canvas, kit)
    canvas.disc(placeOf(crewman), 10, INK.red)
    for (const enemy of enemies)
      if (enemy.mood !== 'gone') canvas.box(placeOf(enemy), 18, 18, MOOD_INKS[enemy.mood])
  },
}
