import { at } from '#shared/engine/basics.ts'
import { askTurn } from '#shared/grid/turn-buffer.ts'
import { centreOf, TICKS_PER_SECOND, tileOf } from '../actor.ts'
import { ENERGIZER, nextGhostPoints, takeDot, takeGhost } from '../eating.ts'
import { frighten, isRoaming, tickModes } from '../ghost-modes.ts'
import { moveGhost, moveGhosts, speedOf } from '../ghost-moves.ts'
import { releaseInTurn } from '../house.ts'
import { layoutOf, type Layout } from '../layout.ts'
import { seconds, speedsOf, type Speeds } from '../levels.ts'
import { movePacMan, steer } from '../pac-man.ts'
import { enterPhase, type Action, type Emit, type Ghost } from '../state.ts'
import { PHASE_TICKS } from '../step.ts'
import { nextSeat, pacManSeat, type VersusState } from './state.ts'

export const CATCH_POINTS = 300

/** For clearing the maze, or lasting the whole turn. */
export const ESCAPE_POINTS = 500
export const TURN_TICKS = seconds(60)

/** Longer than usual, for everyone to find their figure. */
const READY_TICKS = seconds(3)

const FRIGHT_TICKS = seconds(4)
const RELEASE_TICKS = seconds(2)

/** Ordinary ghosts scatter once, and then chase for good. */
const WAVE_TICKS = [seconds(7)]

/** The ghosts start slow and gain on him every second, so that no turn is over at once and none drags on. */
const SPEEDS = Array.from({ length: TURN_TICKS / TICKS_PER_SECOND + 1 }, (_, second) =>
  speedsOf(85, Math.min(100, 60 + second)),
)

const plus = (counts: readonly number[], seat: number, more: number): number[] =>
  counts.with(seat, at(counts, seat) + more)

export function stepVersus(state: VersusState, actions: readonly Action[], emit: Emit): void {
  state.versus.lastActions = [...actions]
  askTurn(state.pacMan.turn, actions[pacManSeat(state)] ?? 'NONE')
  for (const { player } of state.ghosts) if (player) askTurn(player.turn, actions[player.seat] ?? 'NONE')
  const ticks = ++state.phaseTicks
  switch (state.phase) {
    case 'playing':
      return play(state, layoutOf(state.maze), emit)
    case 'ready':
      if (ticks === 1) emit({ type: 'ready', isNewLevel: state.level === 1 })
      if (ticks === READY_TICKS) enterPhase(state, 'playing')
      return
    case 'dying':
    case 'cleared':
      if (ticks === PHASE_TICKS[state.phase]) passTurn(state, emit)
  }
}

function play(state: VersusState, layout: Layout, emit: Emit): void {
  const { map } = layout
  const { versus } = state
  const seat = pacManSeat(state)
  const speeds = at(SPEEDS, Math.floor(++versus.turnTicks / TICKS_PER_SECOND))
  versus.pacManTicks = plus(versus.pacManTicks, seat, 1)
  tickModes(state, WAVE_TICKS[state.wave])
  const cameFrom = tileOf(map, state.pacMan)
  movePacMan(state, map, speeds)
  const food = takeDot(state, layout, tileOf(map, state.pacMan), emit)
  if (food) addPoints(state, seat, food.points)
  if (food === ENERGIZER) frighten(state, FRIGHT_TICKS)
  releaseInTurn(state, RELEASE_TICKS)
  const met = moveGhosts(state, map, cameFrom, (ghost) => move(state, layout, ghost, speeds, emit))
  const hunters = met.filter((ghost) => !ghost.isBlue)
  if (hunters.length === 0) for (const ghost of met) eatGhost(state, layout, ghost, emit)

  if (versus.winner !== null) finish(state, emit)
  else if (hunters.length > 0) beCaught(state, hunters, emit)
  else if (state.dotsLeft === 0 || versus.turnTicks === TURN_TICKS) getAway(state, emit)
}

/** A player's ghost steers as Pac-Man does, but finds its own way out of the house and back. */
function move(state: VersusState, layout: Layout, ghost: Ghost, speeds: Speeds, emit: Emit): void {
  if (!ghost.player || !isRoaming(ghost)) return moveGhost(state, layout, ghost, speeds, emit)
  ghost.mustReverse = false
  steer(state, layout.map, ghost, ghost.player.turn, speedOf(state, layout, ghost, speeds))
}

function addPoints({ versus }: VersusState, seat: number, points: number): void {
  versus.scores = plus(versus.scores, seat, points)
  if (at(versus.scores, seat) >= versus.target) versus.winner ??= seat
}

function eatGhost(state: VersusState, { map }: Layout, ghost: Ghost, emit: Emit): void {
  const points = nextGhostPoints(state)
  // Eyes turn only at the centres of tiles, and a player may have been cutting a corner.
  if (ghost.player && isRoaming(ghost)) Object.assign(ghost, centreOf(map, tileOf(map, ghost)))
  takeGhost(state, ghost, points, emit)
  addPoints(state, pacManSeat(state), points)
}

/** Of several at once, the catch is the player's who has waited longest. */
function beCaught(state: VersusState, hunters: readonly Ghost[], emit: Emit): void {
  const { versus } = state
  versus.catcher = hunters.find((ghost) => ghost.player)?.player?.seat ?? null
  if (versus.catcher !== null) {
    versus.catches = plus(versus.catches, versus.catcher, 1)
    addPoints(state, versus.catcher, CATCH_POINTS)
  }
  enterPhase(state, 'dying')
  emit({ type: 'caught' })
}

function getAway(state: VersusState, emit: Emit): void {
  addPoints(state, pacManSeat(state), ESCAPE_POINTS)
  enterPhase(state, 'cleared')
  emit({ type: 'cleared' })
}

function passTurn(state: VersusState, emit: Emit): void {
  const { versus } = state
  if (versus.winner !== null) return finish(state, emit)
  const [last, next] = [pacManSeat(state), nextSeat(state)]
  versus.line = [next, ...versus.line.filter((seat) => seat !== next && seat !== last), last]
  versus.catcher = null
  versus.turnTicks = 0
  state.level++
  enterPhase(state, 'waiting')
}

function finish(state: VersusState, emit: Emit): void {
  enterPhase(state, 'over')
  emit({ type: 'game-over' })
}
