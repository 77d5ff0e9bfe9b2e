// The ball, the platforms and what they fire, round the origin.
import { darken, fillCircle, glowing, lighten, placed, withAlpha, type Pen } from '#renderer/stage/paint.ts'
import { fillPath, rounded, strokePath, verticalFade } from '#renderer/stage/shapes.ts'
import { COLOURS, type Hue } from '#renderer/theme/tokens.ts'
import { BALL_RADIUS, PLATFORM_HEIGHT } from '#shared/games/arkanoid/deluxe/field.ts'
import { CANNON_INSET } from '#shared/games/arkanoid/deluxe/lasers.ts'
import { fillGlow, paintSphere, type Hues } from '../../sprites/pieces.ts'

export const BALL_GLOW = 22
export const SEAT_HUES: readonly Hue[] = ['green', 'pink']

export interface PlatformLook {
  width: number
  colour: string
  /** One lamp for the first seat and two for the second, so that colour alone never tells them apart. */
  lamps: number
  hasCannons?: boolean
  isSticky?: boolean
}

/** Its dark rim keeps it plain to see over a flash or a pale brick. */
export function paintBall(pen: Pen, colour: string): void {
  fillGlow(pen, 0, 0, BALL_GLOW, colour, 0.95)
  fillCircle(pen, 0, 0, BALL_RADIUS + 2, withAlpha(COLOURS.field, 0.8))
  paintSphere(pen, 0, 0, BALL_RADIUS + 0.5, lighten(colour, 0.45))
}

function paintCannon(pen: Pen, hues: Hues): void {
  fillPath(pen, 'M-6-4-3.5-11V-17H3.5V-11L6-4Z', verticalFade(pen, -17, -4, '#eef2ff', '#5b6488'))
  glowing(pen, hues.yellow, 6, () => strokePath(pen, 'M-2.5-17H2.5', hues.yellow, 3))
}

export function paintPlatform(pen: Pen, look: PlatformLook, hues: Hues): void {
  const { width, colour, lamps } = look
  const [x, y] = [width / 2, PLATFORM_HEIGHT / 2]
  const body = rounded(width, PLATFORM_HEIGHT + 2, y + 1)
  for (const side of [-1, 1]) {
    placed(pen, side * Math.max(x - 20, x / 3), y, 1, () => {
      fillPath(
        pen,
        'M-5 2 0 17 5 2Z',
        verticalFade(pen, 2, 17, '#ffffff', withAlpha(colour, 0.6), withAlpha(colour, 0)),
      )
      fillPath(pen, 'M-8-1H8L6 4H-6Z', '#39405f')
    })
    if (look.hasCannons) placed(pen, side * (x - CANNON_INSET), 0, 1, () => paintCannon(pen, hues))
  }
  glowing(pen, colour, 13, () =>
    fillPath(pen, body, verticalFade(pen, -y, y, lighten(colour, 0.6), colour, darken(colour, 0.4))),
  )
  const hullWidth = Math.max(width - 32, 20)
  const hull = rounded(hullWidth, PLATFORM_HEIGHT + 2, 2)
  fillPath(pen, hull, verticalFade(pen, -y, y, '#ffffff', '#aab4d4', '#4a5273'))
  strokePath(pen, hull, '#1a1f38', 1)
  fillPath(pen, rounded(hullWidth - 12, 6, 3), '#11152b')
  const lampPath = lamps > 1 ? 'M-9 0h4M5 0h4' : 'M-7 0H7'
  glowing(pen, colour, 5, () => strokePath(pen, lampPath, lighten(colour, 0.5), 3.4))
  if (!look.isSticky) return
  const waves = Math.floor((width - 16) / 8)
  const field = `M${-4 * waves} ${-y - 4}${'l4-3l4 3'.repeat(waves)}`
  glowing(pen, hues.violet, 7, () => strokePath(pen, field, lighten(hues.violet, 0.5), 2))
}

export function paintLaser(pen: Pen, hues: Hues): void {
  glowing(pen, hues.orange, 7, () => strokePath(pen, 'M0-9V11', hues.yellow, 5))
  strokePath(pen, 'M0-9V7', '#ffffff', 2)
}
