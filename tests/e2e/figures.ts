// The pictures of docs/how-pacman-works.md. Every path and target in them comes from running the rules.
import { mkdirSync, writeFileSync } from 'node:fs'
import { mazeAfter } from '#renderer/games/pacman/setup/carving.ts'
import { GHOST_HUES } from '#renderer/games/pacman/sprites/ghost.ts'
import { arcOf, PAC_MAN_COLOUR } from '#renderer/games/pacman/sprites/pac-man.ts'
import { COLOURS, HUES } from '#renderer/theme/tokens.ts'
import { range } from '#shared/engine/basics.ts'
import { centreOf, type Point } from '#shared/games/pacman/actor.ts'
import { nearestTile } from '#shared/games/pacman/layout.ts'
import { isMouthOpen } from '#shared/games/pacman/pac-man.ts'
import { plannedPath } from '#shared/games/pacman/plans.ts'
import type { GhostName } from '#shared/games/pacman/state.ts'
import { aheadOfPacMan, CLYDE_SHY_TILES, INKY_LEAD_TILES, targetOf } from '#shared/games/pacman/targets.ts'
import { generateMaze } from '#shared/maze/generate.ts'
import { traceMaze } from '#shared/maze/trace.ts'
import { alone, generated, MAZE, Scenario } from '#tests/shared/games/pacman/scenario.ts'
import { circle, dot, figure, ghost, line, pacMan, square, walls } from './figure-parts.ts'

const FOLDER = new URL('../../docs/images/', import.meta.url)

const middleOf = ({ x, y }: Point) => ({ x: x * 8 + 4, y: y * 8 + 4 })

/** The top left of the test maze, where a side passage leads down from the tile (6, 1). */
const CORNER = [
  walls(MAZE),
  ...range(9 * 5).map((tile) =>
    square(middleOf({ x: tile % 9, y: Math.floor(tile / 9) }), COLOURS.line, 0.15),
  ),
].join('')

function arcs() {
  const centre = { x: 12, y: 8 }
  const open = (['RIGHT', 'UP', 'LEFT', 'DOWN'] as const).map((direction) => {
    const { start, sweep } = arcOf(direction, 90)
    return [`${sweep}° from ${start}°`, pacMan(centre, direction)] as const
  })
  return figure([24, 16], [...open, ['Closed: 360°', pacMan(centre, 'RIGHT', 0)]])
}

function mouth() {
  const panels = range(12).map((step) => {
    const pixels = step * 2
    return [`${pixels} px`, pacMan({ x: 8, y: 8 }, 'RIGHT', isMouthOpen(pixels) ? 90 : 0)] as const
  })
  return figure([16, 16], panels)
}

function division() {
  const trace = traceMaze((watch) =>
    generateMaze(
      {
        algorithm: 'recursive-division',
        style: 'labyrinth',
        width: 21,
        height: 23,
        seed: 6,
      },
      watch,
    ),
  )
  const after = (share: number) => walls(mazeAfter(trace, Math.round(trace.carvedCount * share)))
  // Walls across 10 cells and down 11, less the three gaps.
  const firstSplit = 10 + 11 - 3
  const arcade = `<g transform="scale(.74)">${walls(generated({}, 6))}</g>`
  return figure(
    [168, 184],
    [
      ['The first split', after(firstSplit / trace.carvedCount)],
      ['Part after part', after(0.6)],
      ['No chamber left', after(1)],
      ['The arcade style', arcade],
    ],
  )
}

/** Where he is on each tick, going right from a column and asking to go down for so many ticks. */
function walk(fromX: number, heldTicks: number, ticks: number) {
  const play = alone()
  play.put(play.pacMan, fromX, 1, 'RIGHT')
  const start = { ...play.pacMan }
  return [
    start,
    ...range(ticks).map((tick) => ({ ...play.run(1, tick < heldTicks ? 'DOWN' : 'NONE').pacMan })),
  ]
}

function collision() {
  const place = { x: 28, y: 12 }
  const tried = (caption: string, dx: number, dy: number, colour: string) =>
    [caption, CORNER, pacMan(place, 'RIGHT'), square({ x: place.x + dx, y: place.y + dy }, colour)] as const
  const cut = walk(4, 24, 24)
  return figure(
    [72, 40],
    [
      tried('Right: the box fits', 1, 0, '#00875a'),
      tried('Down: two corners in a wall', 0, 1, HUES.standard.red),
      ['Cornering, tick by tick', CORNER, ...cut.map((point) => dot(point, 0.45, PAC_MAN_COLOUR))],
    ],
  )
}

function turnBuffer() {
  const panel = (caption: string, fromX: number, heldTicks: number) => {
    const path = walk(fromX, heldTicks, (8 - fromX) * 8 - 4)
    const presses = path.slice(0, heldTicks).map((point) => dot(point, 1.5, COLOURS.brand))
    const end = path.at(-1)!
    return [caption, CORNER, line(path, PAC_MAN_COLOUR, 0.7), ...presses, pacMan(end, end.direction)] as const
  }
  return figure(
    [72, 40],
    [
      panel('Tapped a tile early: made', 5, 1),
      panel('Two tiles early: forgotten', 4, 1),
      panel('Held: made', 2, 29),
    ],
  )
}

function ghosts() {
  const play = new Scenario({}, generated({}, 3))
  const { state, layout } = play
  const near = (x: number, y: number) =>
    layout.map.pointOf(nearestTile(layout.map, layout.map.openTiles, { x, y }))
  const places = [near(9, 20), near(18, 11), near(26, 1), near(1, 1)]
  play.put(state.pacMan, ...near(12, 23), 'RIGHT')
  places.forEach((place, index) => play.put(state.ghosts[index], ...place, 'DOWN', { mode: 'chase' }))
  const panel = (name: GhostName, caption: string, ...more: string[]) => {
    const hunter = play.ghost(name)
    const colour = HUES.standard[GHOST_HUES[name]]
    const path = plannedPath(state, hunter).map((tile) => centreOf(layout.map, tile))
    const target = square(middleOf(targetOf(state, layout, hunter)!), colour, 2)
    const figures = [line(path, colour, 1.5), pacMan(state.pacMan, 'RIGHT'), ghost(hunter, colour), target]
    return [caption, walls(state.maze), ...more, ...figures] as const
  }
  const { red, cyan, orange } = HUES.standard
  const blinky = play.ghost('blinky')
  const vector = line([blinky, middleOf(targetOf(state, layout, play.ghost('inky'))!)], COLOURS.text)
  const pivot = dot(middleOf(aheadOfPacMan(state, INKY_LEAD_TILES)), 2.5, cyan)
  const panels = [
    panel('blinky', 'Blinky: straight at him'),
    panel('pinky', 'Pinky: four tiles ahead'),
    panel(
      'inky',
      'Inky: from Blinky, through two tiles ahead, twice as far',
      vector,
      pivot,
      ghost(blinky, red),
    ),
    panel(
      'clyde',
      'Clyde: at him, but only from outside the circle',
      circle(state.pacMan, CLYDE_SHY_TILES * 8, orange),
    ),
  ]
  return figure([224, 248], panels, 2)
}

export function drawFigures() {
  mkdirSync(FOLDER, { recursive: true })
  const figures = { arcs, mouth, division, collision, 'turn-buffer': turnBuffer, ghosts }
  for (const [name, draw] of Object.entries(figures))
    writeFileSync(new URL(`pacman-${name}.svg`, FOLDER), draw())
}
