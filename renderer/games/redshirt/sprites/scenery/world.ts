import { outlinePath } from '#renderer/maze/outline.ts'
import {
  darken,
  fillCircle,
  FULL_TURN,
  glowing,
  lighten,
  mix,
  placed,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { fillPath, strokeLine } from '#renderer/stage/shapes.ts'
import { clamp, range } from '#shared/engine/basics.ts'
import { DECK_SIZE } from '#shared/games/redshirt/deck.ts'
import { blob } from '../ink.ts'
import { BEAM_COLOUR } from '../props.ts'
import { FIELD, MARGIN, scatter, within, type Site } from './site.ts'
import type { Theme } from './themes.ts'

/** The rock goes on past the edges of the field. */
const LAND = { x: -2, y: -2, width: DECK_SIZE.width + 4, height: DECK_SIZE.height + 4 }

function paintSoil(pen: Pen, { passages }: Site, { soil, rock }: Theme): void {
  pen.fillStyle = soil
  pen.fillRect(-MARGIN, -MARGIN, FIELD.width, FIELD.height)
  for (const [x, y] of passages) {
    for (const pebble of range(3)) {
      const [dx, dy] = [scatter(x, y, pebble) - 0.5, scatter(y, x, pebble, 1) - 0.5]
      fillCircle(pen, x + dx, y + dy, pebble === 0 ? 0.3 : 0.04, withAlpha(rock, pebble === 0 ? 0.07 : 0.3))
    }
  }
}

/** One cell's worth of what grows on the rock, round the origin. */
function paintGrowth(pen: Pen, kind: number, { rock, flora }: Theme): void {
  if (kind < 0.1) {
    strokeLine(pen, [0, 0.16, 0.02, -0.05], lighten(rock, 0.6), 0.08)
    pen.fillStyle = flora
    pen.beginPath()
    pen.ellipse(0, -0.04, 0.22, 0.2, 0, Math.PI, 0)
    glowing(pen, flora, 0.25, () => pen.fill())
    for (const x of [-0.08, 0.07]) fillCircle(pen, x, -0.12 + x / 3, 0.035, darken(flora, 0.45))
  } else if (kind < 0.24) {
    for (const lean of [-0.17, 0, 0.17]) {
      const top = Math.abs(lean) - 0.26
      strokeLine(pen, [lean / 4, 0.16, lean / 2, 0, lean, top], darken(rock, 0.5), 0.05)
      fillCircle(pen, lean, top, 0.05, mix(flora, rock, 0.25))
    }
  } else if (kind < 0.44) {
    fillCircle(pen, 0, 0.02, 0.17, lighten(rock, 0.14))
    fillCircle(pen, 0, -0.01, 0.14, darken(rock, 0.32))
  }
}

/** The walls' outline, with boulders along it so that no edge is straight. */
function rockPath({ isWall, walls }: Site): Path2D {
  const isRock = (x: number, y: number): boolean =>
    isWall(clamp(x, 0, DECK_SIZE.width - 1), clamp(y, 0, DECK_SIZE.height - 1))
  const path = outlinePath(LAND, isRock, { inset: 0.24, radius: 0.4 })
  for (const [x, y] of walls) {
    for (const boulder of range(4)) {
      const radius = 0.2 + 0.12 * scatter(x, y, boulder)
      const reach = 0.42 - radius
      const angle = (boulder + scatter(y, x, boulder)) * (Math.PI / 2)
      const [centreX, centreY] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]
      path.moveTo(centreX + radius, centreY)
      path.arc(centreX, centreY, radius, 0, FULL_TURN)
    }
  }
  return path
}

function paintRocks(pen: Pen, site: Site, theme: Theme): void {
  const { rock } = theme
  const path = rockPath(site)
  placed(pen, 0, 0.1, 1, () => fillPath(pen, path, darken(rock, 0.55)))
  placed(pen, 0, -0.12, 1, () => fillPath(pen, path, lighten(rock, 0.3)))
  placed(pen, 0, -0.06, 1, () => fillPath(pen, path, rock))
  within(pen, path, () => {
    for (const [x, y] of site.walls) {
      const patch = withAlpha(scatter(x, y, 7) < 0.6 ? '#000000' : theme.flora, 0.07)
      fillCircle(
        pen,
        x + scatter(x, y, 8) - 0.5,
        y + scatter(x, y, 9) - 0.5,
        0.3 + 0.5 * scatter(x, y, 10),
        patch,
      )
    }
  })
  for (const [x, y] of site.walls) {
    const size = 0.8 + 0.5 * scatter(x, y, 5)
    placed(pen, x + 0.2 * scatter(x, y, 6) - 0.1, y - 0.08, size, () =>
      paintGrowth(pen, scatter(x, y), theme),
    )
  }
}

/** What stands in for the bridge. */
function paintNest(pen: Pen, { soil, flora }: Theme): void {
  for (const ripple of [0, 1, 2])
    blob(pen, mix(soil, flora, 0.14 + 0.1 * ripple), [0, 0], 1.45 - 0.4 * ripple, 0.95 - 0.28 * ripple)
  for (const [x, y] of [
    [-1.2, -0.62],
    [1.25, -0.55],
    [-1.25, 0.62],
    [1.0, 0.7],
    [1.32, 0.55],
  ] as const)
    blob(pen, mix(soil, flora, 0.6), [x, y], 0.14, 0.19)
}

function paintRift(pen: Pen): void {
  for (const ring of [0, 1, 2])
    glowing(pen, BEAM_COLOUR, 0.4, () =>
      blob(pen, withAlpha('#5fa8e0', 0.7 - 0.2 * ring), [0, 0], 0.4 - 0.12 * ring, 0.6 - 0.17 * ring),
    )
}

/** Night closes in from the edges. */
function paintDusk(pen: Pen, { soil }: Theme): void {
  const [x, y] = [DECK_SIZE.width / 2, DECK_SIZE.height / 2]
  const dusk = pen.createRadialGradient(x, y, 5, x, y, 15)
  dusk.addColorStop(0, withAlpha(soil, 0))
  dusk.addColorStop(1, withAlpha(soil, 0.6))
  pen.fillStyle = dusk
  pen.fillRect(-MARGIN, -MARGIN, FIELD.width, FIELD.height)
}

export function paintWorld(pen: Pen, site: Site, theme: Theme): void {
  paintSoil(pen, site, theme)
  placed(pen, ...site.bridge, 1, () => paintNest(pen, theme))
  for (const mouth of site.tunnelMouths) placed(pen, ...mouth, 1, () => paintRift(pen))
  paintRocks(pen, site, theme)
  paintDusk(pen, theme)
}
