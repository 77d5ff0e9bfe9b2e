import { at } from '#shared/engine/basics.ts'
import { DIRECTIONS, DX, DY, OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { cellOf, FREE, isInside, type Player, type State } from '../state.ts'

/** Land taken from a rival counts twice: once for the taker, and once against the loser. */
const RIVAL_CELL_WORTH = 2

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
    const cameFrom = new Map([this.head, ...firsts].map((cell) => [cell, this.head]))
    let edge = firsts
    for (let steps = 1; steps <= limit && edge.length > 0; steps++) {
      const goal = edge.find(isGoal)
      if (goal !== undefined) return this.traceBack(goal, cameFrom)
      const next: number[] = []
      for (const from of edge) {
        for (const direction of DIRECTIONS) {
          const to = this.neighbour(from, direction)
          if (to === undefined || cameFrom.has(to)) continue
          cameFrom.set(to, from)
          next.push(to)
        }
      }
      edge = next
    }
    return undefined
  }

  pathHome(firsts = this.moves()): Path | undefined {
    return this.pathTo((cell) => this.isHome(cell), firsts)
  }

  private traceBack(goal: number, cameFrom: Map<number, number>): Path {
    const path: Path = []
    for (let cell = goal; cell !== this.head; cell = cameFrom.get(cell) ?? this.head) path.push(cell)
    return path.reverse()
  }
}
