import { at } from '#shared/engine/basics.ts'
import { DIRECTIONS, DX, DY, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { cellOf, FREE, isInside, type Player, type State } from '../state.ts'

/** Land taken from a rival counts twice: once for the taker, and once against the loser. */
const RIVAL_CELL_WORTH = 2

const UNSEEN = -1

/** A way to go: the cells stepped on, in order. */
export type Path = number[]

/** The arena as one seat sees it, for one decision. */
export class Survey {
  readonly size: number
  readonly me: Player
  readonly head: number
  readonly rivals: Player[]
  private readonly trail: Set<number>

  constructor(
    readonly state: State,
    readonly seat: number,
  ) {
    this.size = state.options.size
    this.me = at(state.players, seat)
    this.head = cellOf(state, this.me)
    this.rivals = state.players.filter((player) => player !== this.me && !player.out)
    this.trail = new Set(this.me.trail)
  }

  isHome(cell: number): boolean {
    return this.state.owners[cell] === this.seat
  }

  worth(cell: number): number {
    const owner = this.state.owners[cell]
    return owner === this.seat ? 0 : owner === FREE ? 1 : RIVAL_CELL_WORTH
  }

  /** The next cell that way, unless the border or the seat's own trail is there. */
  neighbour(cell: number, direction: Direction): number | undefined {
    const x = (cell % this.size) + DX[direction]
    const y = Math.floor(cell / this.size) + DY[direction]
    const next = y * this.size + x
    return isInside(this.size, x, y) && !this.trail.has(next) ? next : undefined
  }

  /** The cells that the head can step on next. */
  moves(): number[] {
    return DIRECTIONS.filter((direction) => direction !== OPPOSITE[this.me.heading])
      .map((direction) => this.neighbour(this.head, direction))
      .filter((cell) => cell !== undefined)
  }

  directionTo(cell: number): Direction {
    return DIRECTIONS.find((direction) => this.neighbour(this.head, direction) === cell) ?? this.me.heading
  }

  /** The fewest steps in which one of `players` could be on a cell. */
  reach(cell: number, players: readonly Player[] = this.rivals): number {
    const x = cell % this.size
    const y = Math.floor(cell / this.size)
    let steps = Infinity
    for (const player of players) steps = Math.min(steps, Math.abs(player.x - x) + Math.abs(player.y - y))
    return steps
  }

  /** The fewest steps in which one of `players` could cut the trail, once `path` has been added to it. */
  threat(path: Path, players: readonly Player[] = this.rivals): number {
    let steps = Infinity
    for (const cell of this.me.trail) steps = Math.min(steps, this.reach(cell, players))
    for (const cell of path) if (!this.isHome(cell)) steps = Math.min(steps, this.reach(cell, players))
    return steps
  }

  /** The shortest path that starts with one of `firsts` and ends on a goal, if there is one within `limit` steps. */
  pathTo(isGoal: (cell: number) => boolean, firsts = this.moves(), limit = Infinity): Path | undefined {
    const { size } = this
    const cameFrom = new Int16Array(size * size).fill(UNSEEN)
    for (const cell of [...this.me.trail, this.head, ...firsts]) cameFrom[cell] = this.head
    let next = firsts
    const visit = (from: number, to: number): void => {
      // Above and below the arena, the array has no entry.
      if (cameFrom[to] !== UNSEEN) return
      cameFrom[to] = from
      next.push(to)
    }
    for (let steps = 1; steps <= limit && next.length > 0; steps++) {
      const edge = next
      const goal = edge.find(isGoal)
      if (goal !== undefined) return this.traceBack(goal, cameFrom)
      next = []
      for (const from of edge) {
        visit(from, from - size)
        visit(from, from + size)
        if (from % size > 0) visit(from, from - 1)
        if (from % size < size - 1) visit(from, from + 1)
      }
    }
    return undefined
  }

  pathHome(firsts = this.moves()): Path | undefined {
    return this.pathTo((cell) => this.isHome(cell), firsts)
  }

  private traceBack(goal: number, cameFrom: Int16Array): Path {
    const path: Path = []
    for (let cell = goal; cell !== this.head; cell = at(cameFrom, cell)) path.push(cell)
    return path.reverse()
  }
}
