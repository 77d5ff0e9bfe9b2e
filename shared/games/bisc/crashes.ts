import { at } from '#shared/engine/basics.ts'
import { DX, DY } from '#shared/grid/direction.ts'
import { cellOf, FREE, isInside, seatsIn, type Emit, type Fate, type State } from './state.ts'

interface Move {
  seat: number
  from: number
  /** With none, the head has crossed the border. */
  to: number | undefined
}

interface Crash {
  fate: Fate
  cell: number
}

/** Moves every head a cell, and puts out all who crash. Each is judged before any is removed. */
export function moveHeads(state: State, emit: Emit): void {
  const moves = seatsIn(state).map((seat) => advance(state, seat))
  const crashes = moves.map((move) => crashOf(state, move, moves))
  crashes.forEach((crash, index) => {
    if (crash) putOut(state, at(moves, index).seat, crash, emit)
  })
}

export function putOut(state: State, seat: number, { fate, cell }: Crash, emit: Emit): void {
  const player = at(state.players, seat)
  emit({ type: 'out', seat, fate, cell, trail: player.trail })
  player.out = { ...fate, step: state.steps }
  player.trail = []
  player.turns = []
  state.owners = state.owners.map((owner) => (owner === seat ? FREE : owner))
}

function advance(state: State, seat: number): Move {
  const player = at(state.players, seat)
  const from = cellOf(state, player)
  const x = player.x + DX[player.heading]
  const y = player.y + DY[player.heading]
  if (!isInside(state.options.size, x, y)) return { seat, from, to: undefined }
  player.x = x
  player.y = y
  return { seat, from, to: cellOf(state, player) }
}

function crashOf(state: State, move: Move, moves: readonly Move[]): Crash | undefined {
  const { trail } = at(state.players, move.seat)
  if (move.to === undefined) return { fate: { cause: 'border', by: null }, cell: move.from }
  if (trail.includes(move.to)) return { fate: { cause: 'own-trail', by: null }, cell: move.to }

  const rivals = moves.filter((other) => other !== move)
  const rammer = rivals.find((rival) => meet(move, rival) && !holdsGround(state, move, rival))
  if (rammer) return { fate: { cause: 'head-on', by: rammer.seat }, cell: move.to }

  // In a swap each head lands on the tip of the other's trail, and the rule for heads has settled that.
  const cutter = rivals.find((rival) => !meet(move, rival) && trail.some((cell) => cell === rival.to))
  return cutter?.to === undefined ? undefined : { fate: { cause: 'cut', by: cutter.seat }, cell: cutter.to }
}

function meet(one: Move, other: Move): boolean {
  return one.to === other.to || (one.to === other.from && other.to === one.from)
}

function holdsGround(state: State, move: Move, rival: Move): boolean {
  // A swap happens across two cells, and land on either side counts.
  const cells = [move.to, rival.to]
  const isHome = ({ seat }: Move): boolean =>
    cells.some((cell) => cell !== undefined && state.owners[cell] === seat)
  return isHome(move) && !isHome(rival)
}
