import { BRICK } from '../field.ts'
import { HARD_TYPE, NORMAL_TYPE, type Level } from '../level.ts'

/** Bricks can be laid half a brick apart, as in a wall. */
export function xOfHalfColumn(halfColumn: number): number {
  return Math.floor((halfColumn * BRICK.width) / 2)
}

/** A level from rows of 16 characters, two to a brick: `[]` is a normal one, `##` a hard one. */
export function picture(top: number, drawing: string): Level {
  const rows = drawing.trim().split(/\s+/)
  return rows.flatMap((row, index) =>
    [...row.matchAll(/\[\]|##/g)].map((match): Level[number] => [
      xOfHalfColumn(match.index),
      top + index * BRICK.height,
      match[0] === '##' ? HARD_TYPE : NORMAL_TYPE,
    ]),
  )
}
