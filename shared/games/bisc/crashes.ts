import { at } from '#shared/engine/basics.ts'
import { cellOf, isHome, positionOf, seatsMoving, type Emit, type Fate, type State } from './state.ts'
import { isSameSide } from './teams.ts'
import { cellBeyond, HOLE, isLeap, WALL } from './terrain.ts'

interface Move {
  seat: number
  from: number
  /** With none, the head has met the border or a wall. */
  to: number | undefined
}

interface Crash {
  fate: Fate
  cell: number
}

/** Moves every head a cell, and gives the seats that crash. Each is judged before any is put out. */
export function moveHeads(state: State, emit: Emit): number[] {
  const moves = seatsMoving(state).map((seat) => advance(state, seat, emit))
  const crashes = moves.map((move) => crashOf(state, move, moves))
  return moves.flatMap(({ seat }, index) => {
    const crash = crashes[index]
    if (crash) putOut(state, seat, crash, emit)
    return crash ? seat : []
  })
}

export function putOut(state: State, seat: number, { fate, cell }: Crash, emit: Emit): void {
  const player = at(state.players, seat)
  emit({ type: 'out', seat, fate, cell, trail: player.trail })
  player.out = { ...fate, step: state.steps }
  player.outs++
  player.trail = []
  player.turns = []
}

function advance(state: State, seat: number, emit: Emit): Move {
  const { terrain } = state
  const player = at(state.players, seat)
  const from = cellOf(state, player)
  const to = cellBeyond(terrain, from, player.heading)
  if (to === undefined || terrain.marks[to] === WALL) return { seat, from, to: undefined }
  const [x, y] = positionOf(terrain.size, to)
  if (isLeap(terrain, from, to)) emit({ type: 'gate', seat, from, to })
  player.x = x
  player.y = y
  return { seat, from, to }
}

function crashOf(state: State, move: Move, moves: readonly Move[]): Crash | undefined {
  const { trail, heading } = at(state.players, move.seat)
  if (move.to === undefined) {
    const cause = cellBeyond(state.terrain, move.from, heading) === undefined ? 'border' : 'wall'
    return { fate: { cause, by: null }, cell: move.from }
  }
  if (state.terrain.marks[move.to] === HOLE) return { fate: { cause: 'hole', by: null }, cell: move.to }
  if (trail.includes(move.to)) return { fate: { cause: 'own-trail', by: null }, cell: move.to }

  const rivals = moves.filter((other) => canHarm(state, other.seat, move.seat))
  const rammer = rivals.find((rival) => meet(move, rival) && !holdsGround(state, move, rival))
  if (rammer) return { fate: { cause: 'head-on', by: rammer.seat }, cell: move.to }

  // Two heads that swap cells each land on the other's trail. That counts as a head-on crash, and not as a cut.
  const cutter = rivals.find((rival) => !meet(move, rival) && trail.some((cell) => cell === rival.to))
  return cutter?.to === undefined ? undefined : { fate: { cause: 'cut', by: cutter.seat }, cell: cutter.to }
}

/** Partners pass through each other. A player who is safe can neither be harmed nor harm. */
function canHarm({ options, players }: State, one: number, other: number): boolean {
  return !isSameSide(options, one, other) && at(players, one).safeSteps + at(players, other).safeSteps === 0
}

function meet(one: Move, other: Move): boolean {
  return one.to === other.to || (one.to === other.from && other.to === one.from)
}

function holdsGround(state: State, move: Move, rival: Move): boolean {
  // A swap happens across two cells, and land on either side counts.
  const cells = [move.to, rival.to]
  const isOnLand = ({ seat }: Move): boolean =>
    cells.some((cell) => cell !== undefined && isHome(state, seat, cell))
  return isOnLand(move) && !isOnLand(rival)
}
