import { at } from '#shared/engine/basics.ts'
import { tileSetOf } from '#shared/grid/tile-set.ts'
import { tileOf } from './actor.ts'
import { layoutOf } from './layout.ts'
import { enterPhase, GHOST_NAMES, newPacMan, type Ghost, type State } from './state.ts'

const FIRST_DIRECTIONS = ['LEFT', 'DOWN', 'UP', 'UP'] as const

export function startLevel(state: State, maze: readonly string[]): void {
  const { map, dots } = layoutOf(maze)
  state.maze = maze
  state.dots = tileSetOf(map.size, dots)
  state.dotsLeft = dots.length
  state.dotsSinceDeath = null
  startRound(state)
}

/** Everyone goes to their places, and the clocks start again. The dots stay as they are. */
export function startRound(state: State): void {
  const { map, start, house } = layoutOf(state.maze)
  const exits = map.exits(tileOf(map, start))
  state.pacMan = newPacMan(start, exits.includes('LEFT') ? 'LEFT' : at(exits, 0))
  state.ghosts = GHOST_NAMES.map((name, index): Ghost => {
    const { x, y } = at(house.seats, index)
    return {
      name,
      x,
      y,
      direction: at(FIRST_DIRECTIONS, index),
      carry: 0,
      mode: name === 'blinky' ? 'scatter' : 'house',
      isBlue: false,
      mustReverse: false,
      dotsCounted: 0,
      shownPoints: 0,
    }
  })
  state.wave = state.waveTicks = 0
  state.frightTicks = state.fruitTicks = state.ticksWithoutDot = 0
  enterPhase(state, 'ready')
}
