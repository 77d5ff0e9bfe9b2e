import { TICKS_PER_SECOND, toTiles } from '#shared/games/pacman/actor.ts'
import { game } from '#shared/games/pacman/game.ts'
import { CORRIDOR_MARKS } from '#shared/games/pacman/layout.ts'
import type { Options } from '#shared/games/pacman/options.ts'
import { Run } from '#shared/engine/run.ts'
import { TileMap, tilesMarked } from '#shared/grid/tile-map.ts'
import { MazeWalker, type Sight } from './maze-walker.ts'
import type { Person } from './people.ts'

type Place = { tile: [x: number, y: number] }

/** The keys that it reads. */
interface Scene {
  maze: string[]
  ghosts: (Place & { mode: string; edible: boolean })[]
  fright_frames: number
  fruit: Place | null
  fruits?: Place[]
}

/** The steps that it goes out of its way. */
const DETOURS = { ghost: 8, fruit: 8 }

/** With less fright left than this, it takes a blue ghost for a hunter again. */
const WARY_FRAMES = 60

function sightOf({ maze, ghosts, fright_frames, fruit, fruits }: Scene): Sight {
  const map = new TileMap(maze, CORRIDOR_MARKS)
  const tileOf = ({ tile }: Place) => map.tileAt(...tile)
  const about = ghosts.filter((ghost) => ghost.mode !== 'eaten' && map.isOpen(tileOf(ghost)))
  const prey = about.filter((ghost) => ghost.edible && fright_frames > WARY_FRAMES)
  return {
    map,
    hunters: about.filter((ghost) => !prey.includes(ghost)).map(tileOf),
    goals: new Map([
      ...tilesMarked(maze, '.o').map((tile) => [tile, 0] as const),
      ...(fruits ?? (fruit ? [fruit] : [])).map((place) => [tileOf(place), DETOURS.fruit] as const),
      ...prey.map((ghost) => [tileOf(ghost), DETOURS.ghost] as const),
    ]),
    refuges: tilesMarked(maze, 'o'),
  }
}

/** Plays a solo game to its end, or until it has reached a level. */
export function playAs(person: Person, options: Partial<Options>, seed: number, lastLevel = Infinity) {
  const seats = [{ kind: 'person', name: person.name } as const]
  const run = new Run(game, { options: game.schemas.options.parse(options), seed, seats })
  const walker = new MazeWalker(person, TICKS_PER_SECOND, seed)
  const look = () => sightOf(game.scene(run.state, 0) as Scene)
  while (!run.isOver && run.state.level < lastLevel) {
    run.supplyNow()
    const { maze, pacMan } = run.state
    const tile = toTiles(pacMan.y) * maze[0]!.length + toTiles(pacMan.x)
    run.step([walker.act({ tile, heading: pacMan.direction }, look)])
  }
  return run
}
