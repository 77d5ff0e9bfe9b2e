// How a stand-in plays any game of dots and hunters. A game only says what is to be seen.
import { maxBy } from '#shared/engine/basics.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import { OPPOSITE, type Direction, type SteeringAction } from '#shared/grid/direction.ts'
import { distancesFrom } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { drawFrom, isJudging, LateEyes, uniform, type Person } from './people.ts'

/** A scene, in tiles. */
export interface Sight {
  map: TileMap
  hunters: readonly number[]
  /** What it wants, each with the steps that it would go out of its way for it. A plain dot has 0. */
  goals: ReadonlyMap<number, number>
  /** Where the hunt turns round, such as at an energizer. */
  refuges: readonly number[]
}

/** Where the walker is. It knows that at once, as one knows where one's own hand is; all else it sees late. */
export interface Footing {
  tile: number
  heading: Direction
}

/** It keeps to tiles that it would reach this many steps before a hunter. */
const MARGIN_STEPS = 2

/** It would rather go on than turn back for something that is no nearer than this. */
const TURNING_BACK_STEPS = 2

/** A tile that it can reach in safety, and the way there. */
interface Way {
  tile: number
  steps: number
  first?: Direction
  last?: Direction
  before?: Way
}

function safeWays({ map, refuges }: Sight, from: number, danger: ArrayLike<number>): Way[] {
  const ways: Way[] = [{ tile: from, steps: 0 }]
  const seen = new Set([from])
  for (const before of ways) {
    for (const last of map.exits(before.tile)) {
      const [tile, steps] = [map.neighbour(before.tile, last), before.steps + 1]
      // Away from a hunter that is on its heels is still a way.
      const margin = refuges.includes(tile) ? 0 : Math.min(MARGIN_STEPS, danger[from]! - 1)
      if (seen.has(tile) || danger[tile]! < steps + margin) continue
      seen.add(tile)
      ways.push({ tile, steps, first: before.first ?? last, last, before })
    }
  }
  return ways.slice(1)
}

/** To the best goal in a direction that leaves room to run; failing that, as far as it can get. */
function chooseWay(person: Person, sight: Sight, { tile, heading }: Footing): Way | undefined {
  const fromHere = distancesFrom(sight.map, [tile])
  const noticed = sight.hunters.filter((hunter) => fromHere[hunter]! <= person.noticeSteps)
  const ways = safeWays(sight, tile, distancesFrom(sight.map, noticed))
  if (ways.length === 0) return undefined
  const isEscape = (way: Way) => way.steps >= person.noticeSteps || sight.refuges.includes(way.tile)
  const roomy = new Set(ways.filter((way) => noticed.length === 0 || isEscape(way)).map((way) => way.first))
  const wanted = ways.filter((way) => sight.goals.has(way.tile) && roomy.has(way.first))
  const effort = (way: Way) => (way.first === OPPOSITE[heading] ? TURNING_BACK_STEPS : 0)
  if (wanted.length === 0) return maxBy(ways, (way) => way.steps - effort(way))
  return maxBy(wanted, (way) => sight.goals.get(way.tile)! - way.steps - effort(way))
}

export class MazeWalker {
  private readonly random: Random
  private readonly eyes: LateEyes<Sight | undefined>
  private readonly missedTurns: number
  /** The key to press in each tile of the chosen way. */
  private keys = new Map<number, Direction>()
  /** Where it was on each tick since the scene that it sees. */
  private trail: number[] = []
  private tick = 0
  private fumblesUntil = 0
  private lastTurnTile: number | undefined

  constructor(
    private readonly person: Person,
    private readonly ticksPerSecond: number,
    seed: number,
  ) {
    this.random = seedRandom(seed)
    this.eyes = new LateEyes(person, ticksPerSecond, this.random)
    this.missedTurns = drawFrom(this.random, person.missedTurns)
  }

  /** Call on every tick. `look` is called only for the scenes that will be judged. */
  act(footing: Footing, look: () => Sight): SteeringAction {
    const { eyes, ticksPerSecond } = this
    const tick = this.tick++
    this.trail = [...this.trail.slice(-eyes.lateTicks), footing.tile]
    const sight = eyes.see(isJudging(tick + eyes.lateTicks, ticksPerSecond) ? look() : undefined)
    if (sight && tick >= eyes.lateTicks) this.judge(sight, footing)

    const key = this.keys.get(footing.tile)
    const isTurn = key !== undefined && key !== footing.heading && key !== OPPOSITE[footing.heading]
    if (isTurn && footing.tile !== this.lastTurnTile) {
      this.lastTurnTile = footing.tile
      // It runs on until it sees that it has.
      if (uniform(this.random) < this.missedTurns) this.fumblesUntil = tick + eyes.lateTicks
    }
    return tick < this.fumblesUntil ? 'NONE' : (key ?? 'NONE')
  }

  private judge(sight: Sight, footing: Footing): void {
    const goals = new Map(sight.goals)
    for (const tile of this.trail) goals.delete(tile)
    this.keys = new Map()
    for (let way = chooseWay(this.person, { ...sight, goals }, footing); way?.before; way = way.before)
      this.keys.set(way.before.tile, way.last!)
  }
}
