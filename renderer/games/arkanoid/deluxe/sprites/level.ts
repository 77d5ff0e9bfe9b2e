import { placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import { FIELD } from '#shared/games/arkanoid/deluxe/field.ts'
import { newGuardian } from '#shared/games/arkanoid/deluxe/fight.ts'
import { partsOf } from '#shared/games/arkanoid/deluxe/guardians.ts'
import { piecesOf, type Board, type GuardianKind } from '#shared/games/arkanoid/deluxe/level.ts'
import { worldOfLevel } from '#shared/games/arkanoid/deluxe/state.ts'
import type { Level as ClassicLevel } from '#shared/games/arkanoid/level.ts'
import type { Hues } from '../../sprites/pieces.ts'
import { paintBrick, paintPortal } from './bricks.ts'
import { GUARDIAN_LOOKS, PART_RADIUS } from './guardians.ts'
import { paintWorld } from './worlds.ts'

/** A picture of a level keeps this much of the field's height in view. */
const SHOWN_HEIGHT = 400

function paintGuardian(pen: Pen, kind: GuardianKind): void {
  const look = GUARDIAN_LOOKS[kind]
  for (const [index, { x, y, radius }] of [...partsOf(newGuardian(kind)).entries()].reverse())
    placed(pen, x, y, radius / PART_RADIUS, () =>
      index === 0 ? look.paintHead(pen, { isAngry: false, sway: 0 }) : look.paintLimb?.(pen),
    )
}

/** All that a level begins with, from the field's top left corner. */
export function paintLevel(pen: Pen, level: Board | ClassicLevel, hues: Hues): void {
  const { bricks, brickSize, portals } = piecesOf(level)
  for (const brick of bricks)
    placed(pen, brick.x, brick.y, 1, () =>
      paintBrick(pen, { ...brick, heading: brick.lane?.dx }, worldOfLevel(level), hues, brickSize),
    )
  for (const { x, y } of portals) placed(pen, x, y, 1, () => paintPortal(pen, hues))
  if ('guardian' in level && level.guardian) paintGuardian(pen, level.guardian)
}

/** Fills a box of any shape, and shows the floor of the world. */
export function coverWithWorld(
  pen: Pen,
  { width, height }: { width: number; height: number },
  world: number,
): void {
  const scale = Math.max(width / FIELD.width, height / FIELD.height)
  placed(pen, (width - scale * FIELD.width) / 2, height - scale * FIELD.height, scale, () =>
    paintWorld(pen, world),
  )
}

export function levelPainter(level: Board | ClassicLevel): Painter {
  return (pen, box) => {
    coverWithWorld(pen, box, worldOfLevel(level))
    const scale = Math.min(box.width / FIELD.width, box.height / SHOWN_HEIGHT)
    const [left, top] = [(box.width - scale * FIELD.width) / 2, (box.height - scale * SHOWN_HEIGHT) / 3]
    placed(pen, left, top, scale, () => paintLevel(pen, level, box.hues))
  }
}
