import { at } from '#shared/engine/basics.ts'
import type { BotFactory } from '#shared/engine/game.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { distancesTo } from '#shared/grid/distances.ts'
import { bestMove, type SearchLimits, type SearchRules } from '#shared/grid/search.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { layoutOf } from '../deck.ts'
import { enemyMap } from '../door.ts'
import { aim } from '../phaser.ts'
import type { Action, KitAction, State } from '../state.ts'
import { step } from '../step.ts'
import { tricorderReading } from '../tricorder.ts'
import { copy } from './copy.ts'

/** A possible future. */
interface Line {
  state: State
  steps: number
  /** Points made on the way; the sooner, the more they count. */
  gain: number
  /** How much points, and being near a dot, count against danger. */
  hunger: number
  /** What the use of the kit has cost. */
  spent: number
}

/** A step, and what he does with the kit as soon as he has begun it. */
interface Move {
  heading: Direction
  tool?: KitAction
}

const DISCOUNT = 0.9
const CAUGHT_COST = 10_000
const CORNERED_COST = 300
/** The cost of a chaser at each distance. */
const DREAD = [0, 40, 24, 12, 5]
/** A charge is saved for when he is cornered. Doors come back by themselves. */
const TOOL_COSTS: Record<KitAction, number> = { FIRE: 250, SHUT: 45 }
/** The kit is not thought of until a chaser is this near. */
const ALARM_STEPS = 4

function ignore(): void {}

function toolsAtHand(state: State): KitAction[] {
  const { kit } = state
  if (!kit || (tricorderReading(state) ?? Infinity) > ALARM_STEPS) return []
  const tools: KitAction[] = kit.doorWaitTicks === 0 ? ['SHUT'] : []
  return kit.charges > 0 && aim(state).enemy !== null ? [...tools, 'FIRE'] : tools
}

/** Whether he can get to the end of the passage that starts this way before a chaser does. */
function canEscape({ crewman, enemies }: State, map: TileMap, exit: Direction): boolean {
  let [end, heading, length] = [map.neighbour(crewman.cell, exit), exit, 1]
  for (; map.exits(end).length === 2 && end !== crewman.cell; length++) {
    heading = at(map.onwardExits(end, heading), 0)
    end = map.neighbour(end, heading)
  }
  const distances = distancesTo(map, end)
  return enemies.every(({ mood, cell }) => mood !== 'chase' || at(distances, cell) > length)
}

function value({ state, steps, gain, hunger }: Line): number {
  if (state.phase === 'caught') return (steps / 100 - 1) * CAUGHT_COST
  if (state.phase !== 'running') return CAUGHT_COST - steps
  const map = enemyMap(state)
  const distances = distancesTo(map, state.crewman.cell)
  let dread = map.exits(state.crewman.cell).some((exit) => canEscape(state, map, exit)) ? 0 : CORNERED_COST
  for (const { mood, cell } of state.enemies) if (mood === 'chase') dread += DREAD[at(distances, cell)] ?? 0
  if (gain > 0) return gain * hunger - dread
  let nearestDot = Infinity
  for (const dot of state.dots) nearestDot = Math.min(nearestDot, distances[dot] ?? Infinity)
  return -nearestDot * hunger - dread
}

/** `random` stands in for the run's own generator, whose future is not the bot's to know. */
function rulesWith(random: Random): SearchRules<Line, Move> {
  return {
    moves({ state, steps }) {
      if (state.phase !== 'running') return []
      const { map } = layoutOf(state.deck)
      const { cell, heading } = state.crewman
      if (steps > 0) return map.onwardExits(cell, heading).map((exit) => ({ heading: exit }))
      const tools = [undefined, ...toolsAtHand(state)]
      return tools.flatMap((tool) => map.exits(cell).map((exit) => ({ heading: exit, tool })))
    },
    play(line, { heading, tool }) {
      const state = copy(line.state, random)
      do step(state, [tool && state.crewman.progress === 1 ? tool : heading], ignore)
      while (state.phase === 'running' && state.crewman.progress > 0)
      const gain = line.gain + (state.score - line.state.score) * DISCOUNT ** line.steps
      const spent = line.spent + (tool ? TOOL_COSTS[tool] : 0)
      return { state, steps: line.steps + 1, gain, hunger: line.hunger, spent }
    },
    value: (line) => value(line) - line.spent,
  }
}

/** At each cell, plays the next few steps out with the real rules, and takes the way that ends best. */
export function lookahead(limits: SearchLimits): BotFactory<State, Action> {
  return {
    create(_seat, seed) {
      const rules = rulesWith(seedRandom(seed))
      let lastScore = 0
      let idleSteps = 0
      let move: Move | undefined
      return {
        act(state) {
          // Any direction says that he is ready.
          if (state.phase === 'arriving') return 'DOWN'
          if (state.phase !== 'running') return 'NONE'
          if (state.crewman.progress === 1 && move?.tool) return move.tool
          if (state.crewman.progress > 0) return state.crewman.heading
          idleSteps = state.score === lastScore ? idleSteps + 1 : 0
          lastScore = state.score
          // Without growing bolder he could be chased round one safe block for ever.
          const hunger = 1 + idleSteps / 10
          move = bestMove(rules, { state, steps: 0, gain: 0, hunger, spent: 0 }, limits)
          return move?.heading ?? 'NONE'
        },
      }
    },
  }
}
