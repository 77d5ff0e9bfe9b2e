import { fillCircle, fillRounded, type Pen } from '#renderer/stage/paint.ts'
import { fillOval, fillPolygon, strokeLine } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at } from '#shared/engine/basics.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import { along, FLOOR, hop, type Cast, type Script } from './cast.ts'

const LIGHTS_SECONDS = 4
const GULP_SECONDS = 6.4
const CAKE_X = 12
const GUEST_XS = [-52, 38, -34, 56]
const CONFETTI_COUNT = 36

function paintHat(pen: Pen): void {
  fillPolygon(pen, [-3.5, 4, 0, -4, 3.5, 4], COLOURS.good)
  strokeLine(pen, [-2, 2.2, 1.3, 0.2], COLOURS.text, 0.8)
  fillCircle(pen, 0, -4, 1.2, COLOURS.gold)
}

function paintCake(pen: Pen): void {
  fillRounded(pen, { x: -8, y: -2, width: 16, height: 8.5 }, 1.5, '#b9744a')
  fillRounded(pen, { x: -8.5, y: -3, width: 17, height: 4 }, 2, '#ffd9ef')
  for (const x of [-4.5, 0, 4.5]) {
    fillCircle(pen, x, 1, 1.8, '#ffd9ef')
    strokeLine(pen, [x, -3, x, -6], COLOURS.text, 0.9)
    fillOval(pen, x, -7.8, [0.9, 1.4], COLOURS.gold)
  }
}

function throwConfetti(cast: Cast, seconds: number): void {
  const colours = Object.values(cast.sprites.hues)
  for (let scrap = 0; scrap < CONFETTI_COUNT; scrap++) {
    const x = ((scrap * 53) % 140) - 70 + 3 * Math.sin(seconds * 3 + scrap)
    const y = Math.min(FLOOR + 6, -44 + ((scrap * 29) % 30) + seconds * (14 + (scrap % 7) * 2))
    const tilt = y < FLOOR + 6 ? Math.sin(seconds * 6 + scrap) : 0
    cast.line({ x: x - 1, y: y - tilt }, { x: x + 1, y: y + tilt }, at(colours, scrap % colours.length), 1.1)
  }
}

/** Eyes close in on Pac-Man in the dark. It is a surprise party, and he eats the whole cake. */
export const lightsOut: Script = (cast, seconds) => {
  const { sprites } = cast
  const party = seconds - LIGHTS_SECONDS
  GHOST_NAMES.forEach((name, index) => {
    const seat = at(GUEST_XS, index)
    const looking = seat < 0 ? 'RIGHT' : 'LEFT'
    if (party < 0) {
      const place = { x: seat * along(party, [-3, 1.25], [0, 1]), y: FLOOR + party * (4 + index * 3) }
      if (seconds > 1.2 + index * 0.5) cast.stamp(sprites.eyes(looking), place)
      return
    }
    const y = FLOOR - (seconds < GULP_SECONDS ? hop((party * 2 + index / 4) % 1, 7) : 0)
    cast.stamp(sprites.ghost(name, looking, seconds), { x: seat, y })
    cast.stamp(sprites.get('hat', 12, paintHat), { x: seat - 1, y: y - 9.5 })
  })
  if (party >= 0 && seconds < GULP_SECONDS)
    cast.stamp(sprites.get('cake', 20, paintCake), { x: CAKE_X, y: FLOOR })

  const shiver = party < 0 && seconds > 2 ? 0.5 * Math.sin(seconds * 50) : 0
  const x = along(seconds, [0, -85], [1.5, -12], [6, -12], [GULP_SECONDS, CAKE_X - 3]) + shiver
  const size = along(seconds, [5.4, 1], [6, 1.8], [6.8, 1.8], [7.2, 1.3])
  const isLookingBack = party < 0 && seconds > 1.5 && Math.floor(seconds * 2) % 2 === 1
  const isOpen = seconds < 1.5 ? undefined : seconds < GULP_SECONDS
  const pacMan = cast.pacMan({ x, y: FLOOR - 6.5 * (size - 1) }, isLookingBack ? 'LEFT' : 'RIGHT', isOpen)
  pacMan.scale.set(size)
  if (party < 0) pacMan.alpha *= 0.5
  else throwConfetti(cast, party)
}
