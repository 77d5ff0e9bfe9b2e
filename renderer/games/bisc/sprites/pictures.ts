import { placed, smallestText, type Pen, type Painter } from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { at, clamp, range } from '#shared/engine/basics.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { newPlayer, type State } from '#shared/games/bisc/state.ts'
import { FLOOR, terrainOf } from '#shared/games/bisc/terrain.ts'
import { DIRECTIONS, DX, DY } from '#shared/grid/direction.ts'
import { headPoint, trailCorners, type Still } from '../view/motion.ts'
import { TRAIL_WIDTHS } from '../view/trails.ts'
import { Grid } from './grid.ts'
import { HEAD_RADIUS, paintHead } from './head.ts'
import { paintTag } from './index.ts'
import { paintCell } from './land.ts'
import { ACCENT, looksOf, type Look } from './looks.ts'
import { paintBorder } from './terrain.ts'

/** A still of a whole arena, for the menus. With `seats`, each head has its name. */
export function paintState(
  pen: Pen,
  { width, height, hues }: Parameters<Painter>[1],
  state: State,
  seats: readonly Seat[] = [],
): void {
  const room = Math.min(width, height)
  const side = Math.round(room * 0.95)
  const origin = { x: Math.round((width - side) / 2), y: Math.round((height - side) / 2) }
  const grid = new Grid(state.options.size, side / state.options.size, origin)
  const looks = looksOf(hues, state.options)
  const headRadius = Math.max(grid.unit * HEAD_RADIUS, side / 55)
  const tagPixels = Math.max(smallestText(), side / 30)
  paintBorder(pen, grid, state.terrain, ACCENT, Math.max(2, Math.round(room / 200)))
  paintArena(pen, grid, looks, state, headRadius)
  state.players.slice(0, seats.length).forEach((player, seat) => {
    const head = headPoint(grid, player, 1)
    // Two heads in one row face each other, so each tag keeps to its own half.
    const isFaced = state.players.some((other) => other !== player && other.y === player.y)
    const left = isFaced && head.x > width / 2 ? width / 2 : 0
    const right = isFaced && head.x < width / 2 ? width / 2 : width
    const x = clamp(head.x, left + 4 * tagPixels, right - 4 * tagPixels)
    const y = Math.max(2.2 * tagPixels, head.y - 1.4 * headRadius)
    placed(pen, x, y, 1, () => paintTag(pen, at(seats, seat).name, at(looks, seat), tagPixels))
  })
}

function paintArena(
  pen: Pen,
  grid: Grid,
  looks: readonly Look[],
  arena: Still,
  headRadius = grid.unit * HEAD_RADIUS,
): void {
  const { terrain, owners, players } = arena
  for (const cell of owners.keys()) paintCell(pen, { grid, looks, terrain, owners }, cell)
  players.forEach((_, seat) => {
    const { bright, core } = at(looks, seat)
    const colours = { dark: COLOURS.field, bright, core }
    pen.beginPath()
    for (const { x, y, isLeap } of trailCorners(grid, arena, seat, 1)) pen[isLeap ? 'moveTo' : 'lineTo'](x, y)
    for (const layer of ['dark', 'bright', 'core'] as const) {
      Object.assign(pen, {
        lineCap: 'butt',
        lineJoin: 'miter',
        strokeStyle: colours[layer],
        lineWidth: TRAIL_WIDTHS[layer] * grid.unit,
      })
      pen.stroke()
    }
  })
  players.forEach((player, seat) => {
    const { x, y } = headPoint(grid, player, 1)
    placed(pen, x, y, headRadius, () =>
      paintHead(pen, at(looks, seat), player.out ? undefined : player.heading),
    )
  })
}

/**
 * An arena from rows of text: seat 0's land is `a`, and so on, and terrain has its own marks. Each head starts on its capital letter
 * and walks a route such as `RRUL`, leaving a trail. A route that ends in `!` ends badly.
 */
function sketch(rows: readonly string[], routes: readonly string[]): Still {
  const width = at(rows, 0).length
  const marks = rows.join('')
  const owners = range(marks.length).map((cell) => 'abcd'.indexOf(marks.charAt(cell).toLowerCase()))
  const players = routes.map((route, seat) => {
    const start = marks.indexOf('ABCD'.charAt(seat))
    const [x, y] = [start % width, Math.floor(start / width)]
    const player = newPlayer({ x, y, heading: 'RIGHT' })
    for (const letter of route) {
      const heading = DIRECTIONS.find((direction) => direction.startsWith(letter))
      if (!heading) return { ...player, out: { cause: 'cut' as const, by: null, step: 0 } }
      Object.assign(player, {
        heading,
        x: (player.x + DX[heading] + width) % width,
        y: player.y + DY[heading],
      })
      const cell = player.y * width + player.x
      if (owners[cell] !== seat) player.trail.push(cell)
    }
    return player
  })
  return { terrain: terrainOf(width, marks.replaceAll(/[a-d]/gi, FLOOR)), owners, players }
}

/** Covers its box with a sketch, cropping what does not fit. */
export function sketchPainter(picture: string, ...routes: string[]): Painter {
  return painterOf(picture, routes, false)
}

/** In the colours of two against two. */
export function teamSketchPainter(picture: string, ...routes: string[]): Painter {
  return painterOf(picture, routes, true)
}

function painterOf(picture: string, routes: readonly string[], teams: boolean): Painter {
  const rows = picture.trim().split(/\s+/)
  const columns = at(rows, 0).length
  const arena = sketch(rows, routes)
  return (pen, { width, height, hues }) => {
    const unit = Math.max(width / columns, height / rows.length)
    const origin = {
      x: Math.round((width - unit * columns) / 2),
      y: Math.round((height - unit * rows.length) / 2),
    }
    paintArena(pen, new Grid(columns, unit, origin), looksOf(hues, { teams }), arena)
  }
}
