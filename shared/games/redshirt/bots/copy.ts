// Every field is spelled out: copies of copies that were made by spreading are slow to make and slow to read.
import type { Random } from '#shared/engine/random.ts'
import { emptyTurnBuffer } from '#shared/grid/turn-buffer.ts'
import type { Crewman, Enemy, State } from '../state.ts'

function copyCrewman({ cell, heading, progress, pace, isWalking }: Crewman): Crewman {
  return { cell, heading, progress, pace, isWalking, turn: emptyTurnBuffer() }
}

function copyEnemy(enemy: Enemy): Enemy {
  return {
    cell: enemy.cell,
    heading: enemy.heading,
    progress: enemy.progress,
    pace: enemy.pace,
    kind: enemy.kind,
    mood: enemy.mood,
    returnTicks: enemy.returnTicks,
    nearest: enemy.nearest,
    ticksSinceNearer: enemy.ticksSinceNearer,
    trackingTicks: enemy.trackingTicks,
  }
}

/** A state for a search to play on, with no turn waiting. */
export function copy(state: State, random: Random): State {
  return {
    course: state.course,
    enemyKind: state.enemyKind,
    random,
    ship: state.ship,
    awaitsDeck: state.awaitsDeck,
    isAway: state.isAway,
    level: state.level,
    score: state.score,
    lives: state.lives,
    held: state.held,
    deck: state.deck,
    dots: state.dots,
    pills: state.pills,
    fleeTicks: state.fleeTicks,
    crewman: copyCrewman(state.crewman),
    enemies: state.enemies.map(copyEnemy),
    kit: state.kit && { ...state.kit },
    phase: state.phase,
    phaseTicks: state.phaseTicks,
  }
}
