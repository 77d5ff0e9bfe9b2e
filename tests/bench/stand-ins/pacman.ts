import { range } from '#shared/engine/basics.ts'
import { builtinSeat, sourcesWithBots } from '#shared/engine/bots.ts'
import { seatCount } from '#shared/engine/game.ts'
import { MatchLoop } from '#shared/engine/match-loop.ts'
import type { Mode } from '#shared/engine/mode.ts'
import { Run } from '#shared/engine/run.ts'
import { TICKS_PER_SECOND, tileOf } from '#shared/games/pacman/actor.ts'
import { game } from '#shared/games/pacman/game.ts'
import { layoutOf, type Layout } from '#shared/games/pacman/layout.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import type { State } from '#shared/games/pacman/state.ts'
import type { Direction } from '#shared/grid/direction.ts'
import { distancesFrom } from '#shared/grid/distances.ts'
import type { TileMap } from '#shared/grid/tile-map.ts'
import { MazeWalker, type Sight } from './maze-walker.ts'
import type { Person } from './people.ts'

type Place = { tile: [x: number, y: number] }

/** The keys that it reads. */
interface Scene {
  maze: string[]
  pacman: Place & { direction: Direction }
  ghosts: (Place & { direction: Direction; mode: string; edible: boolean; seat?: number | null })[]
  fright_frames: number
  fruit: Place | null
  fruits?: Place[]
}

/** The steps that it goes out of its way for fruit or a blue ghost. */
const DETOUR_STEPS = 8

/** At Sprint's top pace it covers two tiles between judgements, and sees three tiles late. */
const SPRINT_STEPS = 5

/** With less fright left than this, it takes a blue ghost for a hunter again. */
const WARY_FRAMES = 60

function sightOf({ map, energizers }: Layout, { maze, ghosts, fright_frames, fruit, fruits }: Scene): Sight {
  const marks = maze.join('')
  // A ghost that is leaving the house is as good as out.
  const doorstep = marks.indexOf('-') - map.width
  const tileAt = ({ tile }: Place) => (map.isOpen(map.tileAt(...tile)) ? map.tileAt(...tile) : doorstep)
  const about = ghosts.filter((ghost) => ghost.mode !== 'eaten' && ghost.mode !== 'house')
  const prey = about.filter((ghost) => ghost.edible && fright_frames > WARY_FRAMES)
  const hunters = about.filter((ghost) => !prey.includes(ghost))
  const prizes = [...prey, ...(fruits ?? (fruit ? [fruit] : []))].map(tileAt)
  const isFood = (tile: number) => prizes.includes(tile) || marks[tile] !== '_'
  // In Sprint the food is often on the other half, so even in flight it makes for the tiles that are nearer to it.
  const toFood = fruits && distancesFrom(map, map.openTiles.filter(isFood))
  const worthOf = (tile: number) => {
    if (isFood(tile)) return prizes.includes(tile) ? DETOUR_STEPS : 0
    return toFood && -2 * toFood[tile]!
  }
  return {
    map,
    hunters: hunters.map((ghost) => ({ tile: tileAt(ghost), heading: ghost.direction })),
    worthOf,
    leastSteps: fruits && SPRINT_STEPS,
    refuges: energizers.filter((tile) => marks[tile] === 'o'),
  }
}

/** As a ghost in Versus it makes for Pac-Man, and while it is blue he is the hunter. */
function ghostSightOf(map: TileMap, { pacman, ghosts, fright_frames }: Scene, seat: number): Sight {
  const tile = map.tileAt(...pacman.tile)
  const isPrey = fright_frames > 0 && ghosts.some((ghost) => ghost.seat === seat && ghost.edible)
  return {
    map,
    hunters: isPrey ? [{ tile, heading: pacman.direction }] : [],
    worthOf: (other) => (!isPrey && other === tile ? 0 : undefined),
    refuges: [],
  }
}

/** Call the result on every tick. */
export function pacManStandIn(person: Person, mode: Mode, seat: number, seed: number) {
  const walker = new MazeWalker(person, TICKS_PER_SECOND, seed)
  return (state: State) => {
    const { maze, pacMan, ghosts } = state
    const layout = layoutOf(maze)
    const { map } = layout
    const ghost = ghosts.find(({ player }) => player?.seat === seat)
    const figure = ghost ?? pacMan
    return walker.act({ tile: tileOf(map, figure), heading: figure.direction }, () => {
      const scene = mode.scene(state, seat) as Scene
      return ghost ? ghostSightOf(map, scene, seat) : sightOf(layout, scene)
    })
  }
}

/** Plays the first seat to the end, or until it has reached a level. The usual bot takes any others. */
export function playAs(person: Person, chosen: Partial<Options>, seed: number, lastLevel = Infinity) {
  const options = game.schemas.options.parse(chosen)
  const others = range(seatCount(game, options) - 1).map(() => builtinSeat(game.usualBot))
  const run = new Run(game, { options, seed, seats: [{ kind: 'person', name: person.name }, ...others] })
  const act = pacManStandIn(person, run.mode, 0, seed)
  const loop = new MatchLoop(run, { sources: sourcesWithBots(run, () => act(run.state)) })
  while (run.state.level < lastLevel && loop.step());
  return run
}
