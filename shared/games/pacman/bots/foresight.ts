import { at } from '#shared/engine/basics.ts'
import { OPPOSITE, type Direction } from '#shared/grid/direction.ts'
import { distancesTo, downhill, type Distances } from '#shared/grid/distances.ts'
import type { SearchRules } from '#shared/grid/search.ts'
import { centreOf, tileOf, TILE_PIXELS } from '../actor.ts'
import { isRoaming } from '../ghost-modes.ts'
import type { Layout } from '../layout.ts'
import type { Action, Event, Ghost, State } from '../state.ts'
import { dotDistances, ghostDistance, type KnownRules } from './senses.ts'

/** One imagined line of play. */
interface Future {
  state: State
  ticks: number
  /** The worth of what was eaten on the way, the sooner the more. */
  gain: number
  /** When the first dot was eaten, if one was. */
  firstDotTicks: number | undefined
}

/** Worths are in ticks: reaching the next dot a tick sooner is worth 1. */
const WORTH: Partial<Record<Event['type'], number>> = {
  dot: 12,
  'fruit-eaten': 200,
  'ghost-eaten': 250,
  cleared: 5000,
}
const KEPT_PER_TICK = 0.99
const DEATH = 1_000_000
const TURNING_BACK = 25

/** A ghost nearer than this at the end of a line costs, for each tile that it is nearer. */
const CROWDED_TILES = 5
const CROWDING = 5

/** An energizer is saved for when a ghost is this near. */
const PREY_TILES = 7
const WASTED_ENERGIZER = 40

/** The same action for every seat, so that it reaches Pac-Man whichever seat plays him. */
const fromEverySeat = (action: Action): Action[] => [action, action, action, action]

/** A player's ghost cannot be foreseen, so it is imagined to chase as Blinky does. */
function simplified(rules: KnownRules, state: State, { map }: Layout): State {
  const imagined = rules.copy(state)
  imagined.ghosts = imagined.ghosts.map((seen): Ghost => {
    if (!seen.player) return seen
    const { player: _, ...ghost } = seen
    if (!isRoaming(ghost)) return ghost
    const tile = tileOf(map, ghost)
    const direction = downhill(map, distancesTo(map, tileOf(map, state.pacMan)), tile)
    const mode = ghost.isBlue ? 'frightened' : 'chase'
    return { ...ghost, ...centreOf(map, tile), name: 'blinky', direction, mode }
  })
  return imagined
}

/** Pac-Man's rules and tastes, as the search wants them. A move runs to the next junction. */
export class Foresight implements SearchRules<Future, Direction> {
  readonly now: Future
  private readonly toDot: Distances

  constructor(
    private readonly rules: KnownRules,
    state: State,
    private readonly layout: Layout,
    private readonly horizonTicks: number,
  ) {
    this.now = { state: simplified(rules, state, layout), ticks: 0, gain: 0, firstDotTicks: undefined }
    this.toDot = dotDistances(rules, state, layout)
  }

  moves(future: Future): readonly Direction[] {
    const { map } = this.layout
    const { phase, pacMan } = future.state
    if (phase !== 'playing' || future.ticks >= this.horizonTicks) return []
    const tile = tileOf(map, pacMan)
    return future === this.now ? map.exits(tile) : map.onwardExits(tile, pacMan.direction)
  }

  play(from: Future, move: Direction): Future {
    const { map } = this.layout
    const { rules } = this
    const state = rules.copy(from.state)
    const future = { ...from, state }
    if (move === OPPOSITE[state.pacMan.direction]) future.gain -= TURNING_BACK
    const notice = (event: Event): void => this.notice(future, event)
    let actions = fromEverySeat(move)
    let tile = tileOf(map, state.pacMan)
    while (future.ticks < this.horizonTicks) {
      rules.step(state, actions, notice)
      if (state.phase === 'frozen') continue
      future.ticks++
      if (state.phase !== 'playing') break
      if (tileOf(map, state.pacMan) === tile) continue
      tile = tileOf(map, state.pacMan)
      const onward = map.onwardExits(tile, state.pacMan.direction)
      if (onward.length > 1) break
      actions = fromEverySeat(at(onward, 0))
    }
    return future
  }

  value({ state, ticks, gain, firstDotTicks }: Future): number {
    if (state.phase === 'dying') return ticks - DEATH
    const tile = tileOf(this.layout.map, state.pacMan)
    const hunger = firstDotTicks ?? ticks + at(this.toDot, tile) * TILE_PIXELS
    const crowding = Math.max(0, CROWDED_TILES - ghostDistance(state, this.layout, tile))
    return gain - hunger - crowding * CROWDING
  }

  private notice(future: Future, event: Event): void {
    future.gain += (WORTH[event.type] ?? 0) * KEPT_PER_TICK ** future.ticks
    if (event.type === 'fruit-eaten' && this.rules.neededFruit) future.firstDotTicks ??= future.ticks
    if (event.type !== 'dot' && event.type !== 'energizer') return
    future.firstDotTicks ??= future.ticks
    if (event.type === 'dot') return
    if (ghostDistance(future.state, this.layout, event.tile) > PREY_TILES) future.gain -= WASTED_ENERGIZER
  }
}
