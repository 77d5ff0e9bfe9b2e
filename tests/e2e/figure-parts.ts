// SVG for the figures, in the rules' pixels: 8 to a tile.
import { arcOf, PAC_MAN_COLOUR, PAC_MAN_RADIUS } from '#renderer/games/pacman/sprites/pac-man.ts'
import { levelColour, WALL_OUTLINE, wholeArea } from '#renderer/games/pacman/sprites/walls.ts'
import { addOutline, traceWalls, wallsOf } from '#renderer/maze/outline.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import type { Point } from '#shared/games/pacman/actor.ts'
import type { Direction } from '#shared/grid/direction.ts'

const PAGE_PIXELS = 840

const pair = (x: number, y: number) => `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`

export function walls(maze: readonly string[]) {
  let path = ''
  let pen = { x: 0, y: 0 }
  const towards = (from: Point, to: Point, length: number) =>
    pair(from.x + Math.sign(to.x - from.x) * length, from.y + Math.sign(to.y - from.y) * length)
  const maker = {
    moveTo(x: number, y: number) {
      path += `M${pair(x, y)}`
      pen = { x, y }
    },
    // Every corner is a right angle, for which a quadratic curve is near enough to an arc.
    arcTo(x: number, y: number, nextX: number, nextY: number, radius: number) {
      const corner = { x, y }
      path += `L${towards(corner, pen, radius)}Q${pair(x, y)} ${towards(corner, { x: nextX, y: nextY }, radius)}`
      pen = corner
    },
    closePath: () => void (path += 'Z'),
  }
  addOutline(maker, traceWalls(wholeArea(maze), wallsOf(maze, '#')), WALL_OUTLINE)
  return `<path transform="scale(8)" d="${path}" fill="${COLOURS.panel}" stroke="${levelColour(1)}" stroke-width=".18"/>`
}

export function pacMan({ x, y }: Point, direction: Direction, mouthDegrees = 90) {
  if (mouthDegrees === 0)
    return `<circle cx="${x}" cy="${y}" r="${PAC_MAN_RADIUS}" fill="${PAC_MAN_COLOUR}"/>`
  const { start, sweep } = arcOf(direction, mouthDegrees)
  const rim = (degrees: number) => {
    const angle = (degrees * Math.PI) / 180
    return pair(x + PAC_MAN_RADIUS * Math.cos(angle), y - PAC_MAN_RADIUS * Math.sin(angle))
  }
  const arc = `A${pair(PAC_MAN_RADIUS, PAC_MAN_RADIUS)} 0 1 0 ${rim(start + sweep)}`
  return `<path d="M${pair(x, y)}L${rim(start)}${arc}Z" fill="${PAC_MAN_COLOUR}"/>`
}

export function ghost({ x, y }: Point, colour: string) {
  const sheet = `<path d="M${pair(x - 6, y)}a6 6 0 0 1 12 0v6l-3-2-3 2-3-2-3 2z" fill="${colour}"/>`
  return sheet + [-2.4, 2.4].map((side) => dot({ x: x + side, y: y - 1 }, 1.6, COLOURS.text)).join('')
}

export function dot({ x, y }: Point, radius: number, colour: string) {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`
}

export function circle({ x, y }: Point, radius: number, colour: string) {
  return `<circle cx="${x}" cy="${y}" r="${radius}" stroke="${colour}" stroke-width=".6" stroke-dasharray="2"/>`
}

export function square({ x, y }: Point, colour: string, width = 0.6) {
  return `<rect x="${x - 4}" y="${y - 4}" width="8" height="8" stroke="${colour}" stroke-width="${width}"/>`
}

export function line(points: readonly Point[], colour: string, width = 1) {
  return `<path d="M${points.map(({ x, y }) => pair(x, y)).join(' ')}" stroke="${colour}" stroke-width="${width}"/>`
}

/** Panels of one size in rows, each clipped to its box and with a caption under it. */
export function figure(
  [width, height]: [number, number],
  panels: readonly (readonly [caption: string, ...shapes: string[]])[],
  columns = panels.length,
) {
  const cell = PAGE_PIXELS / columns
  const pictureHeight = Math.round(((cell - 20) * height) / width)
  const rowHeight = pictureHeight + 40
  const body = panels.map(([caption, ...shapes], index) => {
    const [x, y] = [(index % columns) * cell, Math.floor(index / columns) * rowHeight + 10]
    const box = `x="${x + 10}" y="${y}" width="${cell - 20}" height="${pictureHeight}"`
    const words = `<text x="${x + cell / 2}" y="${y + pictureHeight + 22}" fill="${COLOURS.text}">${caption}</text>`
    return `<svg ${box} viewBox="0 0 ${width} ${height}">${shapes.join('')}</svg>${words}`
  })
  const size = `width="${PAGE_PIXELS}" height="${Math.ceil(panels.length / columns) * rowHeight + 10}"`
  const style =
    'fill="none" stroke-linejoin="round" font-family="sans-serif" font-size="14" text-anchor="middle"'
  const ground = `<rect ${size} rx="10" fill="${COLOURS.field}"/>`
  return [`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>`, ground, ...body, '</svg>\n'].join('\n')
}
