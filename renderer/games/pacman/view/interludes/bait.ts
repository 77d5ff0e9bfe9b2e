import { COLOURS } from '#renderer/theme/tokens.ts'
import { along, FLOOR, hop, type Script } from './cast.ts'

const BITE_SECONDS = 5.45

/** Pinky goes fishing with an energizer, and is towed away by her catch. */
export const bait: Script = (cast, seconds) => {
  const { sprites } = cast
  const isHooked = seconds >= BITE_SECONDS
  const x = along(
    seconds,
    [0, -85],
    [1.4, -30],
    [2, -30],
    [2.5, -2],
    [3.2, -2],
    [4.2, -58],
    [5.2, -58],
    [BITE_SECONDS, -24],
    [7.6, 140],
  )
  const lureX = along(seconds, [1.3, -18], [1.55, 10], [2.4, 10], [2.65, 34], [3.7, 34], [4.9, -20])
  const lift = hop((seconds - 1.3) / 0.25, 9) + hop((seconds - 2.4) / 0.25, 9)
  const lure = isHooked ? { x, y: FLOOR } : { x: lureX, y: FLOOR - lift }
  const pinky = isHooked
    ? { x: Math.max(4, x - 40), y: along(x, [44, -14], [70, FLOOR - 8]) + Math.sin(seconds * 25) }
    : { x: lureX + 24, y: -14 + 1.5 * Math.sin(seconds * 4) }
  const rodTip = {
    x: pinky.x + (isHooked ? along(x, [-24, -24], [44, 18]) : -24),
    y: pinky.y - (isHooked ? 2 : 12),
  }

  cast.line(pinky, rodTip, '#c98f52', 1.1)
  cast.line(rodTip, lure, COLOURS.muted, 0.35)
  if (!isHooked) cast.stamp(sprites.energizer(), lure)
  const look = isHooked ? sprites.frightened(false, seconds) : sprites.ghost('pinky', 'DOWN', seconds)
  cast.stamp(look, pinky).rotation = along(x, [44, 0], [70, -0.5])
  cast.pacMan({ x, y: FLOOR }, seconds > 3.2 && seconds < 5 ? 'LEFT' : 'RIGHT')
}
