import { layoutOf } from '#shared/games/redshirt/deck.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { classic, deepSpace } from '#shared/games/redshirt/modes.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import type { Action, Enemy, Event, State } from '#shared/games/redshirt/state.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { startOf } from '#tests/shared/games/start.ts'

type Point = [x: number, y: number]

/** A run whose chase has just begun, with helpers to arrange it. */
export class Scenario {
  state: State
  events: Event[] = []

  constructor(
    readonly options: Partial<Options> = {},
    readonly seed = 1,
  ) {
    this.state = startOf(game, options, seed)
    this.playUntil('running')
  }

  get map() {
    return layoutOf(this.state.deck).map
  }

  get position() {
    return this.map.pointOf(this.state.crewman.cell)
  }

  /** Takes the enemies off the board until `placeEnemy` brings one back. */
  alone(): this {
    for (const enemy of this.state.enemies)
      Object.assign(enemy, { mood: 'gone', returnTicks: 1e9, progress: 0 })
    return this
  }

  place(point: Point): this {
    Object.assign(this.state.crewman, { cell: this.map.tileAt(...point), progress: 0, isWalking: false })
    return this
  }

  placeEnemy(index: number, point: Point, heading: Direction, more: Partial<Enemy> = {}): Enemy {
    const cell = this.map.tileAt(...point)
    return Object.assign(this.state.enemies[index]!, { cell, heading, progress: 0, mood: 'chase' }, more)
  }

  play(ticks: number, action: Action = 'NONE'): this {
    for (let tick = 0; tick < ticks; tick++) {
      const ship = deepSpace.boards.awaited(this.state)
      if (ship) deepSpace.boards.take(this.state, deepSpace.boards.make(game.daily(0), this.seed, ship))
      classic.step(this.state, [action], (event) => this.events.push(event))
    }
    return this
  }

  playUntil(phase: State['phase']): this {
    for (let tick = 0; this.state.phase !== phase; tick++) {
      if (tick > 3600) throw new Error(`Still ${this.state.phase}, not ${phase}`)
      this.play(1)
    }
    return this
  }

  /** Leaves one dot, beside him, and has him take it. */
  takeLastDot(): this {
    const exit = this.map.exits(this.state.crewman.cell)[0]!
    this.state.dots = [this.map.neighbour(this.state.crewman.cell, exit)]
    return this.play(4, exit)
  }

  /** In Classic, from beside the top left pill. */
  takePill(): this {
    return this.place([1, 1]).play(4, 'DOWN')
  }

  count(type: Event['type']): number {
    return this.events.filter((event) => event.type === type).length
  }
}
