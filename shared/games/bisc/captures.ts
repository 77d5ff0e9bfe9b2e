import { at } from '#shared/engine/basics.ts'
import { putOut } from './crashes.ts'
import { enclosedBy } from './enclosure.ts'
import { cellOf, FREE, seatsIn, type Emit, type State } from './state.ts'

interface Claim {
  seat: number
  cells: number[]
}

/** After the heads have moved: captures, then who has no land left, then the trails of those off their land. */
export function settleLand(state: State, emit: Emit): void {
  const claims = seatsIn(state)
    .filter((seat) => isHome(state, seat) && at(state.players, seat).trail.length > 0)
    .map((seat) => ({ seat, cells: enclosedBy(state, seat) }))
  const takers = new Map<number, number>()
  for (const claim of claims) capture(state, uncontested(claim, claims), takers, emit)

  for (const seat of seatsIn(state)) {
    const player = at(state.players, seat)
    const cell = cellOf(state, player)
    if (player.score === 0) {
      putOut(state, seat, { fate: { cause: 'no-land', by: takers.get(seat) ?? null }, cell }, emit)
    } else if (!isHome(state, seat)) {
      if (player.trail.length === 0) emit({ type: 'venture', seat })
      player.trail.push(cell)
    }
  }
}

function isHome(state: State, seat: number): boolean {
  return state.owners[cellOf(state, at(state.players, seat))] === seat
}

function uncontested(claim: Claim, claims: readonly Claim[]): Claim {
  const contested = new Set(claims.flatMap((other) => (other === claim ? [] : other.cells)))
  return { seat: claim.seat, cells: claim.cells.filter((cell) => !contested.has(cell)) }
}

/** `takers` learns who took land from whom. */
function capture(state: State, { seat, cells }: Claim, takers: Map<number, number>, emit: Emit): void {
  const player = at(state.players, seat)
  let stolen = 0
  for (const cell of cells) {
    const loser = at(state.owners, cell)
    state.owners[cell] = seat
    if (loser === FREE) continue
    at(state.players, loser).score--
    takers.set(loser, seat)
    stolen++
  }
  player.score += cells.length
  emit({ type: 'capture', seat, cells, trail: player.trail, stolen })
  player.trail = []
}
