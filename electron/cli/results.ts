import { at } from '#shared/engine/basics.ts'
import { mixText } from '#shared/engine/checksum.ts'
import { winnersOf, type Status } from '#shared/engine/game.ts'
import type { Run } from '#shared/engine/run.ts'
import type { Seat } from '#shared/engine/seat.ts'
import { printable, table } from './terminal.ts'

/** For a confidence of 95%. */
const Z = 1.96
/** Bounds the memory. Later rounds are still compared with these, but are not remembered. */
const MAX_FINGERPRINTS = 100_000

const nameOf = ({ name }: Seat): string => name || 'human'
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

export interface Result {
  game: string
  seed: number
  frames: number
  status: Status
  scores: number[]
  winner: number | null
  winners?: number[]
  level?: number
}

/** The rules count any level file as level 1. People know `3.dat` as level 3. */
function levelOf({ mode, setup, standing }: Run): number | undefined {
  const named = mode.levelFiles?.named(setup.options) ?? ''
  return /^[1-9]\d{0,8}$/.test(named) ? Number(named) : standing.level
}

export function resultOf(run: Run): Result {
  const { status, scores, winner, winners } = run.standing
  return {
    game: run.game.id,
    seed: run.setup.seed,
    frames: run.tick,
    status,
    scores,
    winner,
    winners,
    level: levelOf(run),
  }
}

export function jsonResult(run: Run): string {
  return JSON.stringify(resultOf(run))
}

/** Nothing for a seat that has won. */
export function causeOfLoss(run: Run, seat: number): string | undefined {
  if (winnersOf(run.standing).includes(seat)) return undefined
  const cause = run.mode.debrief(run.state, seat).cause
  return run.isOver ? cause : `cut short at frame ${run.tick}, when ${cause}`
}

/** A sentence for each outside bot that did not win. */
export function lossesOf(run: Run): string[] {
  return run.setup.seats.flatMap(({ kind, name }, seat) => {
    const cause = kind === 'outside' ? causeOfLoss(run, seat) : undefined
    return cause ? [printable(`${name}, seed ${run.setup.seed}: ${cause}.`)] : []
  })
}

export function plainResult(run: Run): string {
  const { status, scores, level } = resultOf(run)
  const winners = winnersOf(run.standing)
  const { seats, seed } = run.setup
  const isMatch = seats.length > 1
  const facts = [
    `${status} after ${run.tick} frames`,
    `${isMatch ? 'scores' : 'score'} ${scores.join(' : ')}`,
    level !== undefined && `level ${level}`,
    isMatch &&
      winners.length > 0 &&
      `won by ${winners.map((seat) => `${seat + 1}P (${nameOf(at(seats, seat))})`).join(' and ')}`,
  ]
  return printable(`${run.game.id}, seed ${seed}: ${facts.filter(Boolean).join(', ')}`)
}

/** Wilson's score interval, which stays honest with few rounds and at 0% or 100%. */
export function winInterval(wins: number, rounds: number): [low: number, high: number] {
  const middle = wins + Z ** 2 / 2
  const spread = Z * Math.sqrt((wins * (rounds - wins)) / rounds + Z ** 2 / 4)
  const whole = rounds + Z ** 2
  return [Math.max(0, (middle - spread) / whole), Math.min(1, (middle + spread) / whole)]
}

/** The same for two rounds that went alike, whatever their seeds. It fills the 53 bits that a number holds. */
function fingerprint(run: Run): number {
  const actions = run.actionsChecksum()
  return (actions >>> 11) * 2 ** 32 + (mixText(actions, JSON.stringify(run.scene(0))) >>> 0)
}

/** The sums behind the closing table. */
export class Tally {
  rounds = 0
  /** Rounds that went just as an earlier one did. */
  repeats = 0
  private readonly fingerprints = new Set<number>()
  private cutShort = 0
  private readonly seats: { name: string; wins: number; total: number; best: number }[]

  constructor(seats: readonly Seat[]) {
    this.seats = seats.map((seat) => ({ name: nameOf(seat), wins: 0, total: 0, best: -Infinity }))
  }

  add(run: Run): void {
    const { scores } = run.standing
    const winners = winnersOf(run.standing)
    this.rounds++
    const print = fingerprint(run)
    if (this.fingerprints.has(print)) this.repeats++
    else if (this.fingerprints.size < MAX_FINGERPRINTS) this.fingerprints.add(print)
    if (!run.isOver) this.cutShort++
    for (const [index, seat] of this.seats.entries()) {
      const score = scores[index] ?? 0
      if (winners.includes(index)) seat.wins++
      seat.total += score
      seat.best = Math.max(seat.best, score)
    }
  }

  table(): string {
    const { rounds, repeats, cutShort } = this
    // A repeat is no new evidence.
    const distinct = rounds - repeats
    const interval = (wins: number): string =>
      repeats > 0 && distinct === 1
        ? '-'
        : winInterval((wins * distinct) / rounds, distinct)
            .map(percent)
            .join(' to ')
    const rows = this.seats.map(({ name, wins, total, best }, index) => [
      `${index + 1}P`,
      name,
      String(wins),
      percent(wins / rounds),
      interval(wins),
      (total / rounds).toFixed(1),
      String(best),
    ])
    const head = ['Seat', 'Player', 'Wins', 'Rate', '95% interval', 'Mean score', 'Best score']
    return [
      `${rounds} ${rounds === 1 ? 'round' : 'rounds'}${cutShort > 0 ? `, ${cutShort} cut short by --max-frames` : ''}`,
      table([head, ...rows], ['left', 'left', 'right', 'right', 'right', 'right', 'right']),
    ].join('\n')
  }
}
