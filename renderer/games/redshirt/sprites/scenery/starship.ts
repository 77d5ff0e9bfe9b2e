import { outlinePath } from '#renderer/maze/outline.ts'
import {
  darken,
  fillCircle,
  fillRounded,
  FULL_TURN,
  glowing,
  lighten,
  mix,
  placed,
  withAlpha,
  type Pen,
} from '#renderer/stage/paint.ts'
import { fillPath, strokeLine, strokePath } from '#renderer/stage/shapes.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { DECK_SIZE } from '#shared/games/redshirt/deck.ts'
import { BEAM_COLOUR } from '../props.ts'
import { FIELD, MARGIN, scatter, within, type Site } from './site.ts'
import { paintSpace } from './space.ts'
import type { Theme } from './themes.ts'

const DECK = { x: 0, y: 0, ...DECK_SIZE }

/** Below the hull, wherever it ends within two cells of the stern. */
function paintEngines(pen: Pen, { walls, isAboard }: Site, { trim }: Theme): void {
  for (const [x, y] of walls) {
    const [column, row] = [Math.floor(x), Math.floor(y)]
    if (
      row !== DECK.height - 1 ||
      column % 2 === 0 ||
      !isAboard(column - 1, row) ||
      !isAboard(column + 1, row)
    )
      continue
    glowing(pen, trim, 0.5, () => fillRounded(pen, { x: x - 0.4, y, width: 0.8, height: 0.75 }, 0.3, trim))
    fillRounded(pen, { x: x - 0.25, y, width: 0.5, height: 0.66 }, 0.2, '#ffffff')
  }
}

function paintFloor(pen: Pen, site: Site, { hull }: Theme): void {
  const floor = mix(COLOURS.field, hull, 0.1)
  const hullPath = outlinePath(DECK, site.isAboard, { inset: 0.2, radius: 0.3 })
  glowing(pen, hull, 0.8, () => fillPath(pen, hullPath, floor))
  for (const [x, y] of site.passages) {
    const plate = mix(floor, hull, 0.06 + 0.06 * scatter(x, y))
    fillRounded(pen, { x: x - 0.47, y: y - 0.47, width: 0.94, height: 0.94 }, 0.06, plate)
  }
}

/** One cell's worth of a bulkhead's top, round the origin. */
function paintPanel(pen: Pen, kind: number, { hull, trim }: Theme): void {
  const recess = darken(hull, 0.5)
  if (kind < 0.16) {
    for (const y of [-0.13, 0, 0.13]) strokeLine(pen, [-0.17, y, 0.17, y], recess, 0.06)
  } else if (kind < 0.28) {
    fillRounded(pen, { x: -0.24, y: -0.11, width: 0.48, height: 0.22 }, 0.06, recess)
    for (const x of [-0.13, 0, 0.13]) fillCircle(pen, x, 0, 0.04, x > 0 ? lighten(hull, 0.5) : trim)
  } else if (kind < 0.36) {
    fillCircle(pen, 0, 0, 0.19, recess)
    fillCircle(pen, 0, 0, 0.12, lighten(hull, 0.15))
  } else if (kind < 0.6) {
    for (const x of [-0.18, 0.18]) for (const y of [-0.18, 0.18]) fillCircle(pen, x, y, 0.03, recess)
  }
}

function paintBulkheads(pen: Pen, site: Site, theme: Theme): void {
  const { hull } = theme
  const path = outlinePath(DECK, (x, y) => site.isWall(x, y) && site.isAboard(x, y), {
    inset: 0.16,
    radius: 0.14,
  })
  placed(pen, 0, 0.1, 1, () => fillPath(pen, path, darken(hull, 0.58)))
  placed(pen, 0, -0.08, 1, () => {
    fillPath(pen, path, darken(hull, 0.12))
    within(pen, path, () => {
      for (const [x, y] of site.walls) {
        // Port and starboard are fitted out alike.
        const kind = scatter(Math.abs(x - DECK.width / 2), y)
        pen.fillStyle = darken(hull, 0.18 * scatter(kind * 100))
        pen.fillRect(x - 0.48, y - 0.48, 0.96, 0.96)
        placed(pen, x, y, 1, () => paintPanel(pen, kind, theme))
      }
      strokePath(pen, path, lighten(hull, 0.35), 0.09)
    })
  })
}

function paintBridge(pen: Pen, { trim }: Theme): void {
  fillRounded(pen, { x: -1.55, y: -1.05, width: 3.1, height: 2.1 }, 0.5, darken(trim, 0.78))
  pen.strokeStyle = darken(trim, 0.4)
  pen.lineWidth = 0.05
  pen.beginPath()
  pen.arc(0, 0, 0.72, 0, FULL_TURN)
  pen.stroke()
  for (const x of [-1.28, 1.28]) {
    fillRounded(pen, { x: x - 0.2, y: -0.7, width: 0.4, height: 1.4 }, 0.12, '#232a4a')
    for (const y of [-0.55, -0.15, 0.25])
      fillRounded(pen, { x: x - 0.11, y, width: 0.22, height: 0.3 }, 0.04, y === -0.15 ? trim : '#3f9fd0')
  }
  // The captain's empty chair.
  fillRounded(pen, { x: -0.36, y: -0.22, width: 0.72, height: 0.58 }, 0.14, '#59628c')
  fillRounded(pen, { x: -0.21, y: -0.28, width: 0.42, height: 0.46 }, 0.1, darken(trim, 0.35))
}

export function paintPad(pen: Pen): void {
  glowing(pen, BEAM_COLOUR, 0.5, () => fillCircle(pen, 0, 0, 0.5, '#5fa8e0'))
  fillCircle(pen, 0, 0, 0.43, '#10284a')
  fillCircle(pen, 0, 0, 0.3, withAlpha(BEAM_COLOUR, 0.25))
}

export function paintStarship(pen: Pen, site: Site, theme: Theme): void {
  placed(pen, -MARGIN, -MARGIN, 1, () => paintSpace(pen, FIELD.width, FIELD.height, theme.trim))
  paintEngines(pen, site, theme)
  paintFloor(pen, site, theme)
  placed(pen, ...site.bridge, 1, () => paintBridge(pen, theme))
  for (const mouth of site.tunnelMouths) placed(pen, ...mouth, 1, () => paintPad(pen))
  paintBulkheads(pen, site, theme)
}
