import { maxBy, range, span } from '#shared/engine/basics.ts'

/** In shares of the field's width and height. */
export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** A lane's head has its player and score. */
export interface LaneBox extends Box {
  head: 'top' | 'left' | 'right'
  /** Of a head on top. It grows where the lanes leave room. */
  headHeight: number
}

/** In shares of the field's height: a head above its lane, a head beside it, and the gap between two lanes. */
export const HEAD = { height: 0.1, width: 0.22 }
const TALLEST_HEAD = 0.15
const GAP = 0.016
/** One row is the easiest to compare, so two must make the lanes this much larger. */
const GAIN_FOR_TWO_ROWS = 1.12

/** The lanes' boxes, in whichever grid makes them largest. Both shapes are a width over a height. */
export function laneBoxes(count: number, fieldShape: number, laneShape: number | undefined): LaneBox[] {
  const gridOf = (
    columns: number,
    isBeside: boolean,
  ): Record<'columns' | 'rows' | 'above' | 'width' | 'height', number> => {
    const rows = Math.ceil(count / columns)
    const above = isBeside ? 0 : HEAD.height
    const room = {
      width: (fieldShape - GAP * (columns - 1)) / columns - (isBeside ? HEAD.width : 0),
      height: (1 - GAP * (rows - 1)) / rows - above,
    }
    const shape = laneShape ?? room.width / room.height
    const height = Math.max(0, Math.min(room.height, room.width / shape))
    const grown = isBeside ? 0 : Math.min(TALLEST_HEAD, above + room.height - height)
    return { columns, rows, above: grown, height, width: height * shape }
  }
  const grids = [
    ...span(1, count).map((columns) => gridOf(columns, false)),
    ...(count > 2 ? [gridOf(2, true)] : []),
  ]
  const { columns, rows, above, width, height } = maxBy(
    grids,
    (grid) => Math.min(grid.width, grid.height) / (grid.rows > 1 ? GAIN_FOR_TWO_ROWS : 1),
  )
  const top = (1 - rows * (above + height + GAP) + GAP) / 2
  // Narrow lanes stand apart, so that their heads have room for a name and a score.
  const pitch = Math.max(width + GAP, above > 0 ? Math.min(0.45, fieldShape / columns) : 0)
  return range(count).map((lane) => {
    const [row, column] = [Math.floor(lane / columns), lane % columns]
    const inRow = Math.min(columns, count - row * columns)
    const middle = fieldShape / 2 + (column - (inRow - 1) / 2) * pitch
    return {
      x: (middle - width / 2) / fieldShape,
      y: top + row * (above + height + GAP) + above,
      width: width / fieldShape,
      height,
      headHeight: above,
      head: above > 0 ? 'top' : column === 0 ? 'left' : 'right',
    }
  })
}
