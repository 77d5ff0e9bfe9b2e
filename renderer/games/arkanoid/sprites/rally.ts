import { fillCircle, mix, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { lerp } from '#shared/engine/basics.ts'
import { paintBall, type Hues } from './pieces.ts'

type Corner = readonly [x: number, y: number]

const DOTS_PER_LEG = 60

/** For still pictures: a ball at the last of some corners, and its trail through the others. */
export function paintFlight(pen: Pen, corners: readonly Corner[], isFast: boolean, hues: Hues): void {
  const [head, tail] = isFast ? [hues.yellow, hues.red] : [hues.blue, hues.violet]
  corners.forEach(([toX, toY], leg) => {
    const [fromX, fromY] = corners[leg - 1] ?? [toX, toY]
    for (let dot = 0; leg > 0 && dot < DOTS_PER_LEG; dot++) {
      const along = dot / DOTS_PER_LEG
      const fraction = (leg - 1 + along) / (corners.length - 1)
      const colour = withAlpha(mix(tail, head, fraction), 0.1 + 0.3 * fraction)
      fillCircle(pen, lerp(fromX, toX, along), lerp(fromY, toY, along), 0.8 + 1.9 * fraction, colour)
    }
    if (leg === corners.length - 1) paintBall(pen, toX, toY, isFast, hues)
  })
}
