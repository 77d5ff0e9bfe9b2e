import { at } from '#shared/engine/basics.ts'
import { DIRECTIONS, DX, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { cellOf, FREE, rivalsOf, type Player, type State } from '../state.ts'
import { partnerOf } from '../teams.ts'
import { floorBeyond, GATE, isFloor, visitNeighbours } from '../terrain.ts'

/** Land taken from a rival counts twice: once for the taker, and once against the loser. */
const RIVAL_CELL_WORTH = 2

const UNSEEN = -1
const SEARCH_ORDER: readonly Direction[] = ['UP', 'DOWN', 'LEFT', 'RIGHT']

/** A way to go: the cells stepped on, in order. */
export type Path = number[]

/** The arena as one seat sees it, for one decision. */
export class Survey {
  readonly size: number
  readonly me: Player
  readonly head: number
  readonly rivals: Player[]
  private readonly avoided: ReadonlySet<number>
  private readonly trailThreat: number
  /** With no partner, the seat itself. */
  private readonly partner: number
  private readonly hasSideGates: boolean
  private readonly hasTopGates: boolean

  constructor(
    readonly state: State,
    readonly seat: number,
    /** Cells to keep off, as from the seat's own trail. */
    shunned: readonly number[] = [],
  ) {
    this.size = state.options.size
    this.me = at(state.players, seat)
    this.head = cellOf(state, this.me)
    this.rivals = rivalsOf(state, seat)
    this.avoided = new Set(this.me.trail.concat(shunned))
    this.partner = partnerOf(state.options, seat) ?? seat
    const { marks } = state.terrain
    const firstGate = marks.indexOf(GATE)
    this.hasTopGates = firstGate >= 0 && firstGate < this.size
    this.hasSideGates = firstGate >= 0 && marks.slice(this.size, -this.size).includes(GATE)
    this.trailThreat = this.threatToTrail(this.rivals)
  }

  isHome(cell: number): boolean {
    const owner = this.state.owners[cell]
    return owner === this.seat || owner === this.partner
  }

  worth(cell: number): number {
    if (this.state.owners[cell] === FREE) return isFloor(this.state.terrain, cell) ? 1 : 0
    return this.isHome(cell) ? 0 : RIVAL_CELL_WORTH
  }

  /** The next cell that way, unless something is in the way. */
  neighbour(cell: number, direction: Direction): number | undefined {
    const next = floorBeyond(this.state.terrain, cell, direction)
    return next !== undefined && !this.avoided.has(next) ? next : undefined
  }

  /** The cells that the head can step on next. */
  moves(): number[] {
    return this.oriented(DIRECTIONS)
      .filter((direction) => direction !== OPPOSITE[this.me.heading])
      .map((direction) => this.neighbour(this.head, direction))
      .filter((cell) => cell !== undefined)
  }

  directionTo(cell: number): Direction {
    return DIRECTIONS.find((direction) => this.neighbour(this.head, direction) === cell) ?? this.me.heading
  }

  /** The fewest steps in which one of `players` could be on a cell, were there no obstacles and gates all along. */
  reach(cell: number, players: readonly Player[] = this.rivals): number {
    const x = cell % this.size
    const y = Math.floor(cell / this.size)
    let steps = Infinity
    for (const player of players) {
      let across = Math.abs(player.x - x)
      let down = Math.abs(player.y - y)
      if (this.hasSideGates) across = Math.min(across, this.size - across)
      if (this.hasTopGates) down = Math.min(down, this.size - down)
      steps = Math.min(steps, across + down + player.waitSteps)
    }
    return steps
  }

  /** The fewest steps in which one of `players` could cut the trail, once `path` has been added to it. */
  threat(path: Path, players: readonly Player[] = this.rivals): number {
    let steps = players === this.rivals ? this.trailThreat : this.threatToTrail(players)
    for (const cell of path) if (!this.isHome(cell)) steps = Math.min(steps, this.reach(cell, players))
    return steps
  }

  /** The shortest path that starts with one of `firsts` and ends on a goal, if there is one within `limit` steps. */
  pathTo(isGoal: (cell: number) => boolean, firsts = this.moves(), limit = Infinity): Path | undefined {
    const { terrain } = this.state
    const cameFrom = new Int16Array(this.size ** 2).fill(UNSEEN)
    for (const cell of [this.head, ...firsts, ...this.avoided]) cameFrom[cell] = this.head
    const ways = this.oriented(SEARCH_ORDER)
    let next = firsts
    for (let steps = 1; steps <= limit && next.length > 0; steps++) {
      const edge = next
      const goal = edge.find(isGoal)
      if (goal !== undefined) return this.traceBack(goal, cameFrom)
      next = []
      for (const from of edge)
        for (const way of ways) {
          const to = floorBeyond(terrain, from, way)
          if (to === undefined || cameFrom[to] !== UNSEEN) continue
          cameFrom[to] = from
          next.push(to)
        }
    }
    return undefined
  }

  pathHome(firsts = this.moves()): Path | undefined {
    return this.pathTo((cell) => this.isHome(cell), firsts)
  }

  /** The side's land that can be reached from some cells without leaving it. */
  homeAround(cells: readonly number[]): Set<number> {
    const reached = new Set(cells)
    const spread = (cell: number): unknown => this.isHome(cell) && reached.add(cell)
    for (const cell of reached) visitNeighbours(this.state.terrain, cell, spread)
    return reached
  }

  /**
   * Ties go to the first way, which favours some corners unless the order is mirrored as the arena is.
   * In the open arena it stays as it was released, so that old seeds give the same games.
   */
  private oriented(ways: readonly Direction[]): readonly Direction[] {
    if (this.state.options.arena === 'open') return ways
    return ways.map((way) => ((DX[way] === 0 ? this.me.y : this.me.x) < this.size / 2 ? way : OPPOSITE[way]))
  }

  private threatToTrail(players: readonly Player[]): number {
    return this.me.trail.reduce((steps, cell) => Math.min(steps, this.reach(cell, players)), Infinity)
  }

  private traceBack(goal: number, cameFrom: Int16Array): Path {
    const path: Path = []
    for (let cell = goal; cell !== this.head; cell = at(cameFrom, cell)) path.push(cell)
    return path.reverse()
  }
}
