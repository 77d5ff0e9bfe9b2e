import { MatchLoop } from '#shared/engine/match-loop.ts'
import { deriveSeed, seedRandom, type Random } from '#shared/engine/random.ts'
import { Run } from '#shared/engine/run.ts'
import { layoutOf } from '#shared/games/redshirt/deck.ts'
import { enemyMap } from '#shared/games/redshirt/door.ts'
import { CREWMAN_PACE, TICKS_PER_SECOND } from '#shared/games/redshirt/figures.ts'
import { game } from '#shared/games/redshirt/game.ts'
import { classic } from '#shared/games/redshirt/modes.ts'
import type { Options } from '#shared/games/redshirt/options.ts'
import { difficultyOf } from '#shared/games/redshirt/ships/index.ts'
import type { Action, KitAction, State } from '#shared/games/redshirt/state.ts'
import { nextStop } from '#shared/games/redshirt/walker.ts'
import { OPPOSITE, type Direction, type SteeringAction } from '#shared/grid/direction.ts'
import { distancesTo, downhill } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { MazeWalker, type Sight } from './maze-walker.ts'
import { drawFrom, isJudging, LateEyes, uniform, type Person } from './people.ts'

type Point = [x: number, y: number]
type Walker = { position: Point; next_stop: Point; direction: Direction }

/** The keys that it reads. */
interface Scene {
  dots: Point[]
  pills: Point[]
  flee_ticks: number
  player: Walker
  enemies: (Walker & { mode: string; return_ticks: number })[]
  kit?: { charges: number; door_wait_ticks: number }
}

/** The steps that it goes out of its way for a fleeing alien. */
const DETOUR_STEPS = 8
/** With less flight or stun left than this, it takes an alien for a hunter again. */
const WARY_TICKS = 60
/** It reaches for the kit when a hunter is this near. */
const ALARM_STEPS = 3

function huntersOf({ enemies, flee_ticks }: Scene): Walker[] {
  return enemies.filter(
    ({ mode, return_ticks }) => (mode === 'flee' ? flee_ticks : return_ticks) <= WARY_TICKS,
  )
}

function sightOf(map: TileMap, scene: Scene, lead: number): Sight {
  const tileAt = (point: Point) => map.tileAt(point[0], point[1])
  const hunters = huntersOf(scene)
  const prey = scene.enemies.filter((enemy) => enemy.mode === 'flee' && !hunters.includes(enemy))
  const prizes = prey.map(({ position }) => tileAt(position))
  const hasDot = new Uint8Array(map.size)
  for (const dot of scene.dots.concat(scene.pills)) hasDot[tileAt(dot)] = 1
  return {
    map,
    hunters: hunters.map(({ position, direction }) => ({ tile: tileAt(position), heading: direction })),
    worthOf: (tile) => (prizes.includes(tile) ? DETOUR_STEPS : hasDot[tile] ? 0 : undefined),
    lead,
    refuges: scene.pills.map(tileAt),
  }
}

/** A door for a hunter on its heels, and the phaser for one in a straight line. It plans neither. */
function toolFor(map: TileMap, { player, enemies, kit }: Scene): KitAction | undefined {
  const [x, y] = player.position
  for (const { position, mode } of enemies) {
    const distances = distancesTo(map, map.tileAt(...position))
    if (!kit || mode !== 'chase' || distances[map.tileAt(x, y)]! > ALARM_STEPS) continue
    const isBehind = downhill(map, distances, map.tileAt(x, y)) === OPPOSITE[player.direction]
    if (isBehind && kit.door_wait_ticks === 0) return 'SHUT'
    if ((position[0] === x || position[1] === y) && kit.charges > 0) return 'FIRE'
  }
  return undefined
}

/** A stand-in on one board, from its arrival to its leaving. */
class Visitor {
  private readonly walker: MazeWalker
  private readonly random: Random
  private readonly eyes: LateEyes<KitAction | undefined>
  private readonly fumbles: number
  private held: SteeringAction = 'NONE'
  private tick = 0
  private isBusyUntil = 0

  constructor(person: Person, seed: number) {
    this.walker = new MazeWalker(person, TICKS_PER_SECOND, seed)
    this.random = seedRandom(seed)
    this.eyes = new LateEyes(person, TICKS_PER_SECOND, this.random)
    this.fumbles = drawFrom(this.random, person.missedTurns)
  }

  act(state: State): Action {
    const tick = this.tick++
    const map = enemyMap(state)
    let scene: Scene | undefined
    const look = () => (scene ??= classic.scene(state, 0) as Scene)
    const footing = {
      tile: nextStop(layoutOf(state.deck).map, state.crewman),
      heading: state.crewman.heading,
    }
    const lead = () => Math.min(...difficultyOf(state).paces) / CREWMAN_PACE
    const key = this.walker.act(footing, () => sightOf(map, look(), lead()))
    // The walker lets go of a key once it has turned, but the crewman only runs while one is held.
    if (key !== 'NONE') this.held = key
    const tool = this.eyes.see(
      isJudging(tick + this.eyes.lateTicks, TICKS_PER_SECOND) ? toolFor(map, look()) : undefined,
    )
    if (!tool || tick < this.isBusyUntil) return this.held
    // It waits to see what came of a press, and misses as many of them as it does turns.
    this.isBusyUntil = tick + 2 * this.eyes.lateTicks
    return uniform(this.random) < this.fumbles ? this.held : tool
  }
}

/** Call the result on every tick. */
export function redshirtStandIn(person: Person, seed: number) {
  let visitor: Visitor | undefined
  let tick = -1
  return (state: State): Action => {
    tick++
    if (state.phase === 'running') {
      visitor ??= new Visitor(person, deriveSeed(seed, tick))
      return visitor.act(state)
    }
    visitor = undefined
    return state.phase === 'arriving' ? 'DOWN' : 'NONE'
  }
}

/** Plays a game to its end. */
export function playAs(person: Person, options: Partial<Options>, seed: number) {
  const seats = [{ kind: 'person', name: person.name } as const]
  const run = new Run(game, { options: game.schemas.options.parse(options), seed, seats })
  const act = redshirtStandIn(person, seed)
  new MatchLoop(run, { sources: [() => act(run.state)], maxTicks: 60 * 60 * TICKS_PER_SECOND }).advance()
  return run
}
