import { darken, glowing, lighten, type Box, type Pen } from '#renderer/stage/paint.ts'
import { strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { FIELD } from '#shared/games/arkanoid/field.ts'
import { HORIZON_Y, paintFloor, paintSky } from './scenery.ts'

const RAIL = 9

/** The field with its rails. */
export const FRAME: Box = { x: -RAIL, y: -RAIL, width: FIELD.width + 2 * RAIL, height: FIELD.height + RAIL }

export function paintShaft(pen: Pen, sky: string): void {
  paintSky(pen, { x: 0, y: 0, width: FIELD.width, height: HORIZON_Y }, sky)
  paintFloor(pen, FRAME, sky, 1)
}

/** They go over the bricks, which may stick out of the field. */
export function paintRails(pen: Pen, sky: string): void {
  const bottom = FIELD.height + RAIL
  const around = (out: number): string => `M${-out} ${bottom}V${-out}H${FIELD.width + out}V${bottom}`
  strokePath(pen, around(RAIL), darken(COLOURS.line, 0.25), 2 * RAIL)
  strokePath(pen, around(RAIL / 2), COLOURS.line, RAIL * 0.5)
  strokePath(pen, around(RAIL - 1), lighten(COLOURS.line, 0.22), 0.9)
  glowing(pen, sky, 7, () => strokePath(pen, around(0.7), lighten(sky, 0.35), 1.3))

  const sides = range(6).flatMap((lamp) =>
    [-RAIL / 2 - 0.5, FIELD.width + RAIL / 2 + 0.5].map((x) => `M${x} ${36 + lamp * 82}v16`),
  )
  const top = [38, 92, 146].map((x) => `M${x} ${-RAIL / 2 - 0.5}h16`)
  const lamps = [...sides, ...top].join('')
  strokePath(pen, lamps, COLOURS.ground, 4.6)
  glowing(pen, sky, 4, () => strokePath(pen, lamps, lighten(sky, 0.5), 1.8))
}
