import { modeOf } from '#shared/engine/mode.ts'
import { tileOf, toTiles } from '#shared/games/pacman/actor.ts'
import { game } from '#shared/games/pacman/game.ts'
import { layoutOf } from '#shared/games/pacman/layout.ts'
import { GHOST_NAMES } from '#shared/games/pacman/state.ts'
import { tileSetOf } from '#shared/grid/tile-set.ts'
import { startOf } from '#tests/shared/games/start.ts'

export const MAZE = [
  '####################',
  '#o................o#',
  '#.####.######.####.#',
  '#.....________.....#',
  '######_##--##_######',
  '######_#HHHH#_######',
  '_______#HHHH#_______',
  '######_#HHHH#_######',
  '######_######_######',
  '#.....________.....#',
  '#.####.######.####.#',
  '#o.......P_.......o#',
  '####################',
]

export const optionsOf = (options = {}) => game.schemas.options.parse(options)

export const generated = (options, seed) => modeOf(game, options).boards.make(optionsOf(options), seed, 1)

/** A game on its first tick of play, with short ways to arrange and run it. */
export class Scenario {
  events = []

  constructor(options = {}, maze = MAZE, seed = 1) {
    this.mode = modeOf(game, options)
    this.state = startOf(game, options, seed)
    this.mode.boards.take(this.state, maze)
    this.state.phase = 'playing'
    this.layout = layoutOf(maze)
  }

  get pacMan() {
    return this.state.pacMan
  }

  ghost(name) {
    return this.state.ghosts[GHOST_NAMES.indexOf(name)]
  }

  /** At the centre of a tile. */
  put(actor, x, y, direction, more = {}) {
    Object.assign(actor, { x: x * 8 + 4, y: y * 8 + 4, direction, carry: 0 }, more)
    return this
  }

  /** Leaves only the first ghosts in play. */
  withGhosts(count) {
    this.state.ghosts.length = count
    return this
  }

  /** Leaves only these dots, and more that can never be eaten. */
  withDots(...points) {
    const { map } = this.layout
    const tiles = points.map(([x, y]) => map.tileAt(x, y))
    this.state.dots = tileSetOf(map.size, tiles)
    this.state.dotsLeft = 9999
    return this
  }

  /** Shuts Pac-Man into the frame's corner, where nobody can meet him. */
  withoutPacMan() {
    return this.put(this.pacMan, 0, 0, 'UP')
  }

  /** Puts him on a dot, and lets him eat it. */
  eat(x, y) {
    return this.put(this.pacMan, x, y, this.pacMan.direction).run(1)
  }

  run(ticks, action = 'NONE') {
    for (let tick = 0; tick < ticks; tick++)
      this.mode.step(this.state, [action], (event) => this.events.push(event))
    return this
  }

  /** How many ticks it took. */
  until(isDone, action = 'NONE', limit = 5000) {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (isDone(this.state)) return ticks
      this.run(1, action)
    }
    throw new Error(`It did not happen in ${limit} ticks`)
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type)
  }

  tileOf(actor) {
    return tileOf(this.layout.map, actor)
  }
}

export const pointOf = ({ x, y }) => [toTiles(x), toTiles(y)]

/** Pac-Man alone in bare corridors. */
export const alone = (options) => new Scenario(options).withGhosts(0).withDots()
