// How a stand-in plays any game of dots and hunters. A game only says what is to be seen.
import { maxBy } from '#shared/engine/basics.ts'
import { seedRandom, type Random } from '#shared/engine/random.ts'
import { OPPOSITE, type Direction, type SteeringAction } from '#shared/grid/direction.ts'
import { distancesTo, UNREACHABLE } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { drawFrom, isJudging, LateEyes, uniform, type Person } from './people.ts'

export interface Footing {
  tile: number
  heading: Direction
}

/** A scene, in tiles. */
export interface Sight {
  /** Best the same object while the walls stay, since distances are remembered by it. */
  map: TileMap
  hunters: readonly Footing[]
  /** The steps that it would go out of its way for what lies on a tile: 0 for a plain dot, undefined for nothing. */
  worthOf(tile: number): number | undefined
  /** Where the hunt turns round, such as at an energizer. */
  refuges: readonly number[]
  /** In play so fast that it would outrun a way to the nearest dot, it plans so many steps at least. */
  leastSteps?: number
  /** Its own steps, 1 or more, to each of a hunter's, where it is plainly the faster. */
  lead?: number
}

/** It likes tiles that it would reach this many steps before a hunter, which has moved on since it was seen. */
const MARGIN_STEPS = 6

/** A way this long is room to run, for anybody: to notice more is no reason to fear more. */
const ROOM_STEPS = 10

/** A hunter that is further off only makes a goal in its path seem so many steps further. */
const SHUNNED_STEPS = 3

/** It would rather go on than turn back for something that is no nearer than this. */
const TURNING_BACK_STEPS = 2

/** A tile that it can reach in safety, and the way there. */
interface Way extends Footing {
  steps: number
  first?: Direction
  before?: Way
}

/** The steps in which a hunter could be on each tile. It expects none of them to turn back. */
function dangerFrom({ map, lead = 1 }: Sight, hunters: readonly Footing[]): Uint16Array {
  const danger = new Uint16Array(map.size).fill(UNREACHABLE)
  const queue = hunters.map(({ tile, heading }) => ({ tile, heading, steps: 0 }))
  for (const { tile, heading, steps } of queue) {
    const ownSteps = Math.floor(steps * lead)
    if (danger[tile]! < ownSteps) continue
    danger[tile] = ownSteps
    for (const exit of map.onwardExits(tile, heading)) {
      const next = map.neighbour(tile, exit)
      if (danger[next] === UNREACHABLE) queue.push({ tile: next, heading: exit, steps: steps + 1 })
    }
  }
  return danger
}

/** Nearest first. */
function safeWays({ map, refuges }: Sight, from: Footing, danger: Uint16Array, margin: number): Way[] {
  const ways: Way[] = [
    { tile: from.tile, heading: from.heading, steps: 0, first: undefined, before: undefined },
  ]
  const isSeen = new Uint8Array(map.size)
  isSeen[from.tile] = 1
  for (const before of ways) {
    const steps = before.steps + 1
    for (const heading of map.exits(before.tile)) {
      const tile = map.neighbour(before.tile, heading)
      if (isSeen[tile]) continue
      const spare = danger[tile]! - steps
      if (spare < margin && (spare < margin / 2 || !refuges.includes(tile))) continue
      isSeen[tile] = 1
      ways.push({ tile, heading, steps, first: before.first ?? heading, before })
    }
  }
  return ways.slice(1)
}

/** To the best goal in a direction that leaves room to run; failing that, as far as it can get. */
function chooseWay({ noticeSteps }: Person, sight: Sight, from: Footing): Way | undefined {
  const { map, hunters, refuges } = sight
  const within = (steps: number) => hunters.filter(({ tile }) => distancesTo(map, from.tile)[tile]! <= steps)
  const noticed = within(Math.min(noticeSteps, ROOM_STEPS))
  const foreseen = noticeSteps > ROOM_STEPS ? dangerFrom(sight, within(noticeSteps)) : undefined
  const risk = ({ tile, steps }: Way) =>
    foreseen && foreseen[tile]! - steps < MARGIN_STEPS ? SHUNNED_STEPS : 0
  const danger = dangerFrom(sight, noticed)
  const isEscape = ({ steps, tile }: Way) => steps === ROOM_STEPS || refuges.includes(tile)
  // When no way out is safe, it takes a closer shave.
  let margin = Math.min(MARGIN_STEPS, danger[from.tile]!)
  let ways = safeWays(sight, from, danger, margin)
  while (margin > 0 && !ways.some(isEscape)) ways = safeWays(sight, from, danger, --margin)
  if (ways.length === 0) return undefined
  const roomy = new Set(ways.filter(isEscape).map((way) => way.first))
  const wanted = ways.filter(
    ({ tile, first }) => (noticed.length === 0 || roomy.has(first)) && sight.worthOf(tile) !== undefined,
  )
  const effort = (way: Way) => (way.first === OPPOSITE[from.heading] ? TURNING_BACK_STEPS : 0)
  if (wanted.length === 0) return maxBy(ways, (way) => way.steps - effort(way))
  return carriedOn(
    maxBy(wanted, (way) => sight.worthOf(way.tile)! - way.steps - effort(way) - risk(way)),
    sight,
  )
}

/** Goes on beyond its goal, by the best tile each time. */
function carriedOn(way: Way, sight: Sight): Way {
  const { map, leastSteps = 0 } = sight
  if (way.steps >= leastSteps) return way
  const onward = map.onwardExits(way.tile, way.heading)
  const heading = maxBy(onward, (exit) => sight.worthOf(map.neighbour(way.tile, exit)) ?? -Infinity)
  return carriedOn(
    { tile: map.neighbour(way.tile, heading), heading, steps: way.steps + 1, before: way },
    sight,
  )
}

export class MazeWalker {
  private readonly random: Random
  private readonly eyes: LateEyes<Sight | undefined>
  private readonly missedTurns: number
  /** The key to press in each tile of the chosen way. */
  private readonly keys = new Map<number, Direction>()
  /** Where it was on each tick since the scene that it sees. It knows that it has eaten what lay there. */
  private readonly trail: number[] = []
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

  /**
   * Call on every tick. It knows its own footing at once, as one knows where one's hand is. All else it sees
   * late, through `look`, which is called only for the scenes that it will judge.
   */
  act(footing: Footing, look: () => Sight): SteeringAction {
    const { eyes, trail } = this
    const tick = this.tick++
    if (trail.push(footing.tile) > eyes.lateTicks + 1) trail.shift()
    const sight = eyes.see(isJudging(tick + eyes.lateTicks, this.ticksPerSecond) ? look() : undefined)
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
    const worthOf = (tile: number) => (this.trail.includes(tile) ? undefined : sight.worthOf(tile))
    this.keys.clear()
    for (let way = chooseWay(this.person, { ...sight, worthOf }, footing); way?.before; way = way.before)
      this.keys.set(way.before.tile, way.heading)
  }
}
