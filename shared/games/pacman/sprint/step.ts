import { at } from '#shared/engine/basics.ts'
import { askTurn } from '#shared/grid/turn-buffer.ts'
import { tileOf } from '../actor.ts'
import { ENERGIZER, takeDot, takeGhost } from '../eating.ts'
import { frighten, tickModes } from '../ghost-modes.ts'
import { moveGhost, moveGhosts } from '../ghost-moves.ts'
import { releaseInTurn } from '../house.ts'
import { layoutOf, type Layout } from '../layout.ts'
import { FRUIT_POINTS, seconds } from '../levels.ts'
import { hasRoom, movePacMan } from '../pac-man.ts'
import { startRound } from '../rounds.ts'
import { enterPhase, type Action, type Emit, type Ghost } from '../state.ts'
import { fruitPlace, sideOf, SIDES, tickCarving } from './carving.ts'
import { ladderPoints, PACE_LOST, PACE_TICKS, paceRules, STOP_TICKS, streakFactor, TOP_PACE } from './pace.ts'
import { SAMPLE_TICKS, SPRINT_TICKS, type SprintState } from './state.ts'

const FIRST_READY_TICKS = 120
const PHASE_TICKS = { ready: 45, dying: 115 }

/** Scatter and chase, over and over. */
const WAVE_TICKS = [5, 20].map(seconds)
const RELEASE_TICKS = seconds(2)

export function stepSprint(state: SprintState, [action = 'NONE']: readonly Action[], emit: Emit): void {
  if (state.phase === 'over') return
  const { sprint } = state
  state.lastAction = action
  askTurn(state.pacMan.turn, action)
  const ticks = ++state.phaseTicks
  if (state.phase === 'ready' && sprint.ticks === 0) {
    if (ticks === 1) emit({ type: 'ready', isNewLevel: true })
    if (ticks === FIRST_READY_TICKS) enterPhase(state, 'playing')
    return
  }
  if (state.phase === 'playing') play(state, layoutOf(state.maze), emit)
  else if (state.phase === 'ready' && ticks === PHASE_TICKS.ready) enterPhase(state, 'playing')
  else if (state.phase === 'dying' && ticks === PHASE_TICKS.dying) {
    state.dotsSinceDeath = 0
    startRound(state)
    emit({ type: 'ready', isNewLevel: false })
  }
  for (const side of SIDES) tickCarving(state, side, emit)
  tickClock(state, emit)
}

function play(state: SprintState, layout: Layout, emit: Emit): void {
  const { map } = layout
  tickPace(state, emit)
  const { speeds } = paceRules(state.sprint.pace)
  tickModes(state, WAVE_TICKS[state.wave % 2])
  const cameFrom = tileOf(map, state.pacMan)
  movePacMan(state, map, speeds)
  noteStop(state, layout, emit)
  eatDot(state, layout, emit)
  for (const side of SIDES) eatFruit(state, layout, side, emit)
  releaseInTurn(state, RELEASE_TICKS)
  const met = moveGhosts(state, map, cameFrom, (ghost) => moveGhost(state, layout, ghost, speeds, emit))
  if (met.every((ghost) => ghost.isBlue)) for (const ghost of met) eatGhost(state, ghost, emit)
  else die(state, emit)
}

function tickPace({ sprint }: SprintState, emit: Emit): void {
  if (sprint.pace === TOP_PACE || ++sprint.paceTicks < PACE_TICKS) return
  sprint.pace++
  sprint.paceTicks = 0
  emit({ type: 'pace-rose' })
}

function noteStop({ pacMan, sprint }: SprintState, { map }: Layout, emit: Emit): void {
  sprint.stoppedTicks = hasRoom(map, pacMan, pacMan.direction) ? 0 : sprint.stoppedTicks + 1
  if (sprint.stoppedTicks !== STOP_TICKS) return
  if (streakFactor(sprint.streak) > 1) emit({ type: 'streak-broken' })
  sprint.streak = 0
}

function tickClock(state: SprintState, emit: Emit): void {
  const { sprint } = state
  if (++sprint.ticks % SAMPLE_TICKS === 0) sprint.history = [...sprint.history, state.score]
  if (sprint.ticks < SPRINT_TICKS) return
  enterPhase(state, 'over')
  emit({ type: 'game-over' })
}

function eatDot(state: SprintState, layout: Layout, emit: Emit): void {
  const tile = tileOf(layout.map, state.pacMan)
  const food = takeDot(state, layout, tile, emit)
  if (!food) return
  const { sprint } = state
  const factor = streakFactor(sprint.streak)
  state.score += food.points * sprint.pace * factor
  if (streakFactor(++sprint.streak) > factor) emit({ type: 'streak-rose' })
  if (food === ENERGIZER) energize(state, emit)
  const side = sideOf(layout.map.xOf(tile))
  const half = at(sprint.halves, side)
  if (--half.dotsLeft > 0) return
  half.status = 'cleared'
  emit({ type: 'half-cleared', side })
  emit({ type: 'fruit-appeared', place: fruitPlace(side) })
}

/** An energizer that is eaten before the last has worn off continues the chain of ghost points. */
function energize(state: SprintState, emit: Emit): void {
  const rung = state.frightTicks > 0 ? state.ghostsEatenInFright : 0
  frighten(state, paceRules(state.sprint.pace).frightTicks)
  state.ghostsEatenInFright = rung
  if (rung > 0) emit({ type: 'chained' })
}

function eatFruit(state: SprintState, { map }: Layout, side: number, emit: Emit): void {
  const half = at(state.sprint.halves, side)
  if (half.status !== 'cleared') return
  const place = fruitPlace(side)
  if (tileOf(map, place) !== tileOf(map, state.pacMan)) return
  const { fruit } = paceRules(state.sprint.pace)
  state.score += FRUIT_POINTS[fruit]
  state.level++
  half.status = 'awaited'
  emit({ type: 'fruit-eaten', fruit, points: FRUIT_POINTS[fruit], place })
}

function eatGhost(state: SprintState, ghost: Ghost, emit: Emit): void {
  const points = ladderPoints(state.ghostsEatenInFright)
  takeGhost(state, ghost, points, emit)
  state.score += points
  state.sprint.longestChain = Math.max(state.sprint.longestChain, state.ghostsEatenInFright)
}

function die(state: SprintState, emit: Emit): void {
  const { sprint } = state
  sprint.pace = Math.max(1, sprint.pace - PACE_LOST)
  sprint.paceTicks = sprint.streak = 0
  sprint.deaths = [...sprint.deaths, sprint.ticks]
  enterPhase(state, 'dying')
  emit({ type: 'caught' })
}
