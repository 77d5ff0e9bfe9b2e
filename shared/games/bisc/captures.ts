import { at } from '#shared/engine/basics.ts'
import { putOut } from './crashes.ts'
import { enclosedBy } from './enclosure.ts'
import { cellOf, FREE, giveCell, isHome, seatsMoving, type Emit, type State } from './state.ts'
import { isSameSide, sideOf } from './teams.ts'

interface Claim {
  seat: number
  cells: number[]
}

/**
 * After the heads have moved: captures, then who has no land left, then the trails of those off their land.
 * `claimOf` gives the cells that a seat wins by coming home. Gives the seats that it puts out.
 */
export function settleLand(state: State, emit: Emit, claimOf = enclosedBy): number[] {
  const isAtHome = (seat: number): boolean => isHome(state, seat, cellOf(state, at(state.players, seat)))
  const comingHome = (): number[] =>
    seatsMoving(state).filter((seat) => isAtHome(seat) && at(state.players, seat).trail.length > 0)
  const takers = new Map<number, number>()
  // A capture can bring a partner home too.
  for (let seats = comingHome(); seats.length > 0; seats = comingHome()) {
    const claims = seats.map((seat) => ({ seat, cells: claimOf(state, seat) }))
    for (const claim of claims) capture(state, uncontested(state, claim, claims), takers, emit)
  }

  const movers = seatsMoving(state)
  for (const seat of movers) {
    const player = at(state.players, seat)
    const cell = cellOf(state, player)
    if (player.safeSteps === 0 && isLandless(state, seat)) {
      const by = sideOf(state.options, seat).flatMap((loser) => takers.get(loser) ?? [])[0] ?? null
      putOut(state, seat, { fate: { cause: 'no-land', by }, cell }, emit)
    } else if (!isAtHome(seat)) {
      if (player.trail.length === 0) emit({ type: 'venture', seat })
      player.trail.push(cell)
    }
  }
  return movers.filter((seat) => at(state.players, seat).out)
}

/** In the classic game, the land of whoever goes out is free again. Their score stays. */
export function freeLand(state: State, seats: readonly number[]): void {
  if (seats.length > 0) state.owners = state.owners.map((owner) => (seats.includes(owner) ? FREE : owner))
}

function isLandless(state: State, seat: number): boolean {
  return at(state.players, seat).score === 0 && !state.owners.some((_, cell) => isHome(state, seat, cell))
}

function uncontested(state: State, { seat, cells }: Claim, claims: readonly Claim[]): Claim {
  const rivals = claims.filter((other) => !isSameSide(state.options, seat, other.seat))
  const contested = new Set(rivals.flatMap((rival) => rival.cells))
  return { seat, cells: cells.filter((cell) => !contested.has(cell) && !isHome(state, seat, cell)) }
}

/** `takers` learns who took land from whom. */
function capture(state: State, { seat, cells }: Claim, takers: Map<number, number>, emit: Emit): void {
  const player = at(state.players, seat)
  let stolen = 0
  for (const cell of cells) {
    const loser = at(state.owners, cell)
    giveCell(state, cell, seat)
    if (loser === FREE) continue
    takers.set(loser, seat)
    stolen++
  }
  emit({ type: 'capture', seat, cells, trail: player.trail, stolen })
  player.trail = []
}
