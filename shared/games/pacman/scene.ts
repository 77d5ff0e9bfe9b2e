import type { Point } from '#shared/engine/basics.ts'
import { hasTile } from '#shared/grid/tile-set.ts'
import { toTiles, type Actor } from './actor.ts'
import { layoutOf } from './layout.ts'
import { levelRules } from './levels.ts'
import type { Ghost, State } from './state.ts'

export const tilePair = ({ x, y }: Point): number[] => [toTiles(x), toTiles(y)]

function describeActor(actor: Actor): object {
  return { tile: tilePair(actor), position: [actor.x, actor.y], direction: actor.direction }
}

export function describeGhost(ghost: Ghost): object {
  return { name: ghost.name, ...describeActor(ghost), mode: ghost.mode, edible: ghost.isBlue }
}

/** The maze as it is now: eaten dots and the start are bare corridor. */
function currentMaze({ maze, dots }: State): string[] {
  return maze.map((row, y) =>
    row.replace(/[.oP]/g, (mark, x: number) => (hasTile(dots, y * row.length + x) ? mark : '_')),
  )
}

function describeFruit({ fruitTicks, level, maze }: State): object | null {
  if (fruitTicks === 0) return null
  return { name: levelRules(level).fruit, tile: tilePair(layoutOf(maze).fruit) }
}

export function scene(state: State): object {
  return {
    phase: state.phase,
    level: state.level,
    score: state.score,
    lives: state.lives,
    maze: currentMaze(state),
    dots_left: state.dotsLeft,
    pacman: describeActor(state.pacMan),
    ghosts: state.ghosts.map(describeGhost),
    fright_frames: state.frightTicks,
    fruit: describeFruit(state),
  }
}
