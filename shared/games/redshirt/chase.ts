import { at } from '#shared/engine/basics.ts'
import type { SteeringAction } from '#shared/grid/direction.ts'
import { moveCrewman } from './crewman.ts'
import { layoutOf } from './deck.ts'
import { enemyMap, shutDoor, tendDoor } from './door.ts'
import { banish, countFleeDown, moveEnemy, startFlee } from './enemies.ts'
import { POINTS } from './figures.ts'
import { firePhaser } from './phaser.ts'
import { enterPhase, type Action, type Emit, type Kit, type State } from './state.ts'

function addPoints(state: State, points: number, emit: Emit): void {
  state.score += points
  const { winningScore } = state.course
  if (winningScore === null || state.score < winningScore) return
  state.score = winningScore
  enterPhase(state, 'won', emit)
}

function clearBoard(state: State, emit: Emit): void {
  if (state.kit) state.score += state.kit.charges * POINTS.spareCharge
  if (state.course.winningScore === null) return enterPhase(state, 'cleared', emit)
  // The chase goes on without a pause, and without new pills.
  state.dots = layoutOf(state.deck).dots.filter((cell) => cell !== state.crewman.cell)
  state.level++
  emit({ type: 'refilled' })
}

function collect(state: State, emit: Emit): void {
  const { cell } = state.crewman
  const dot = state.dots.indexOf(cell)
  if (dot >= 0) {
    state.dots = state.dots.toSpliced(dot, 1)
    emit({ type: 'dot', cell })
    addPoints(state, POINTS.dot, emit)
    if (state.dots.length === 0 && state.phase === 'running') clearBoard(state, emit)
  } else if (state.pills.includes(cell)) {
    state.pills = state.pills.filter((pill) => pill !== cell)
    startFlee(state)
    emit({ type: 'pill', cell })
    addPoints(state, POINTS.pill, emit)
  }
}

function touch(state: State, index: number, emit: Emit): void {
  const enemy = at(state.enemies, index)
  const { cell } = state.crewman
  if (enemy.mood === 'flee') {
    banish(state, enemy)
    emit({ type: 'zapped', cell, enemy: index })
    addPoints(state, POINTS.enemy, emit)
  } else if (enemy.mood === 'chase') {
    if (state.isAway) state.lives--
    enterPhase(state, 'caught', emit)
    emit({ type: 'grabbed', cell, enemy: index })
  }
}

function workKit(state: State, kit: Kit, action: Action, emit: Emit): void {
  if (kit.reloadTicks > 0) kit.reloadTicks--
  tendDoor(state, kit, emit)
  if (action === 'FIRE') firePhaser(state, kit, emit)
  if (action === 'SHUT') shutDoor(state, kit, emit)
}

/** One tick of the `running` phase. */
export function chase(state: State, steering: SteeringAction, action: Action, emit: Emit): void {
  const { map } = layoutOf(state.deck)
  const { crewman, enemies } = state
  const from = crewman.cell
  countFleeDown(state, emit)
  moveCrewman(map, crewman, steering, state.held)
  if (crewman.cell !== from) {
    if (Math.abs(map.xOf(crewman.cell) - map.xOf(from)) > 1) emit({ type: 'tunnel', cell: crewman.cell })
    collect(state, emit)
  }
  if (state.kit && state.phase === 'running') workKit(state, state.kit, action, emit)
  const passages = enemyMap(state)
  for (let index = 0; index < enemies.length && state.phase === 'running'; index++) {
    const enemy = at(enemies, index)
    const enemyFrom = enemy.cell
    moveEnemy(state, passages, index, emit)
    const hasSwapped = enemy.cell === from && enemyFrom === crewman.cell
    if (enemy.cell === crewman.cell || hasSwapped) touch(state, index, emit)
  }
}
