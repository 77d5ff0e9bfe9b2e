import { BRICK } from '../field.ts'
import { HARD_TYPE, NORMAL_TYPE, type Level, type LevelBrick } from '../level.ts'

/** Bricks can be laid half a brick apart, as in a wall. */
function xOfHalfColumn(halfColumn: number): number {
  return Math.floor((halfColumn * BRICK.width) / 2)
}

/** A level from `top` down, drawn in rows of 16 characters: `[]` is a normal brick, `##` a hard one. */
export function picture(top: number): (drawing: TemplateStringsArray) => Level {
  const bricksOfRow = (row: string, index: number): Level =>
    [...row.matchAll(/\[\]|##/g)].map((match): LevelBrick => [
      xOfHalfColumn(match.index),
      top + index * BRICK.height,
      match[0] === '##' ? HARD_TYPE : NORMAL_TYPE,
    ])
  return (drawing) => drawing.join('').trim().split(/\s+/).flatMap(bricksOfRow)
}
