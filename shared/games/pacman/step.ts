import { askTurn } from '#shared/grid/turn-buffer.ts'
import { tileOf } from './actor.ts'
import { eatDot, eatGhost, tickFruit } from './eating.ts'
import { tickModes } from './ghost-modes.ts'
import { moveGhost, moveGhosts } from './ghost-moves.ts'
import { tickHouse } from './house.ts'
import { layoutOf, type Layout } from './layout.ts'
import { levelRules } from './levels.ts'
import { movePacMan } from './pac-man.ts'
import { startRound } from './rounds.ts'
import { enterPhase, type Action, type Emit, type Ghost, type State } from './state.ts'

export const PHASE_TICKS = { ready: 120, frozen: 60, dying: 150, cleared: 150, interlude: 480 } as const

/** An interlude follows each of these levels. */
export const INTERLUDE_LEVELS = [2, 5, 9]

/** So that the last turns of a level don't skip the interlude unseen. */
const UNSKIPPABLE_TICKS = 20

export function step(state: State, actions: readonly Action[], emit: Emit): void {
  const action = actions[0] ?? 'NONE'
  const isNewPress = action !== 'NONE' && action !== state.lastAction
  state.lastAction = action
  askTurn(state.pacMan.turn, action)
  const ticks = ++state.phaseTicks
  switch (state.phase) {
    case 'playing':
      return play(state, layoutOf(state.maze), emit)
    case 'ready':
      if (ticks === 1) emit({ type: 'ready', isNewLevel: state.dotsSinceDeath === null })
      if (ticks === PHASE_TICKS.ready) enterPhase(state, 'playing')
      return
    case 'frozen':
      if (ticks === PHASE_TICKS.frozen) thaw(state)
      return
    case 'dying':
      if (ticks === PHASE_TICKS.dying) loseLife(state, emit)
      return
    case 'cleared':
      if (ticks === PHASE_TICKS.cleared) leaveMaze(state)
      return
    case 'interlude':
      if (ticks === PHASE_TICKS.interlude || (isNewPress && ticks > UNSKIPPABLE_TICKS)) awaitNextLevel(state)
  }
}

function play(state: State, layout: Layout, emit: Emit): void {
  const { map } = layout
  const { speeds, waveTicks } = levelRules(state.level)
  tickModes(state, waveTicks[state.wave])
  const cameFrom = tileOf(map, state.pacMan)
  movePacMan(state, map, speeds)
  eatDot(state, layout, tileOf(map, state.pacMan), emit)
  tickFruit(state, layout, emit)
  if (state.dotsLeft === 0) {
    enterPhase(state, 'cleared')
    return emit({ type: 'cleared' })
  }
  tickHouse(state)
  const met = moveGhosts(state, map, cameFrom, (ghost) => moveGhost(state, layout, ghost, speeds, emit))
  if (met.length > 0) meet(state, met, emit)
}

function meet(state: State, ghosts: readonly Ghost[], emit: Emit): void {
  if (ghosts.every((ghost) => ghost.isBlue)) {
    for (const ghost of ghosts) eatGhost(state, ghost, emit)
    enterPhase(state, 'frozen')
  } else {
    enterPhase(state, 'dying')
    emit({ type: 'caught' })
  }
}

function thaw(state: State): void {
  for (const ghost of state.ghosts) ghost.shownPoints = 0
  enterPhase(state, 'playing')
}

function loseLife(state: State, emit: Emit): void {
  if (!state.options.endlessLives) state.lives--
  state.dotsSinceDeath = 0
  if (state.lives > 0) return startRound(state)
  enterPhase(state, 'over')
  emit({ type: 'game-over' })
}

function leaveMaze(state: State): void {
  if (INTERLUDE_LEVELS.includes(state.level)) enterPhase(state, 'interlude')
  else awaitNextLevel(state)
}

function awaitNextLevel(state: State): void {
  state.level++
  enterPhase(state, 'waiting')
}
