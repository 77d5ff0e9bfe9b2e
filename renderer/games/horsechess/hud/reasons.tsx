import type { ReactNode } from 'react'
import { at, clamp, type Point } from '#shared/engine/basics.ts'
import { isPerson, type Seat } from '#shared/engine/seat.ts'
import { NEST, placeOf } from '#shared/games/horsechess/board.ts'
import { stuckHorses, type Stuck } from '#shared/games/horsechess/moves.ts'
import type { State, Use } from '#shared/games/horsechess/state.ts'
import { describeVerdict } from '../names.ts'
import { BOARD_SIZE, cssPosition, nestPoint, piecePoint } from '../sprites/layout.ts'
import { t } from '../texts.ts'
import { hueStyle } from './emblem.tsx'
import { playableUses } from './ui-store.ts'

/** The room that a tag is given, in squares. */
const TAG = { width: 2.4, height: 0.56 }
/** Where a tag may stand, from its horse, best first. */
const OFFSETS = [
  { x: 0, y: 0.76 },
  { x: 0, y: -1.08 },
  { x: 1.7, y: -0.1 },
  { x: -1.7, y: -0.1 },
  { x: 0, y: 1.36 },
  { x: 0, y: -1.68 },
]

/** A spot for each horse's tag that is on the board and, where it can be, clear of the other tags and of `avoided`. */
export function tagSpots(horses: readonly Point[], avoided: readonly Point[]): Point[] {
  const edge = { x: (BOARD_SIZE - TAG.width) / 2, y: (BOARD_SIZE - TAG.height) / 2 }
  const spots: Point[] = []
  for (const { x, y } of horses) {
    const offered = OFFSETS.map((offset) => ({
      x: clamp(x + offset.x, -edge.x, edge.x),
      y: y + offset.y,
    })).filter((spot) => Math.abs(spot.y) <= edge.y)
    const isNear = (spot: Point, other: Point, width: number, height: number): boolean =>
      Math.abs(spot.x - other.x) < width && Math.abs(spot.y - other.y) < height
    const free = offered.filter((spot) => !spots.some((tag) => isNear(spot, tag, TAG.width, TAG.height)))
    const clear = free.filter((spot) => !avoided.some((horse) => isNear(spot, horse, 1.6, 0.7)))
    spots.push(clear[0] ?? free[0] ?? at(offered, 0))
  }
  return spots
}

/** The latest dice that no horse could use. For a person they stay until a horse moves, to give time to read why. */
function lastDropped({ log }: State, seats: readonly Seat[]): { seat: number; stuck: Stuck[] } | undefined {
  const isOwnRoll = (seat: number, type: string): boolean => type === 'rolled' && isPerson(at(seats, seat))
  const stillTrue = log.slice(
    log.findLastIndex(({ seat, type }) => type === 'moved' || isOwnRoll(seat, type)) + 1,
  )
  const dropped = stillTrue.filter((event) => event.type === 'droppedDice')
  return (
    dropped.find(({ seat }) => isPerson(at(seats, seat))) ?? dropped.find((event) => event === log.at(-1))
  )
}

interface Props {
  state: State
  seats: readonly Seat[]
  /** What a person is about to move by. */
  use: Use | undefined
}

/** A tag at each horse that cannot play a die that was dropped, or one that is being looked at. */
export function Reasons({ state, seats, use }: Props): ReactNode {
  const isInspecting = use && !playableUses(state).includes(use)
  const shown = isInspecting
    ? { seat: state.seat, stuck: stuckHorses(state, [use]) }
    : !use && lastDropped(state, seats)
  if (!shown) return null
  const { seat, stuck } = shown
  const colour = at(state.colours, seat)
  const inNest = stuck.find(({ horse }) => placeOf(state, { seat, horse }) === NEST)
  const outside = stuck.filter(({ horse }) => placeOf(state, { seat, horse }) !== NEST)
  const points = outside.map(({ horse }) => piecePoint(state, { seat, horse }))
  const blockers = stuck.flatMap((horse) => ('by' in horse ? [piecePoint(state, horse.by)] : []))
  const spots = tagSpots(points, [...points, ...blockers])
  return (
    <div className="horsechess-reasons" style={hueStyle(colour)} aria-hidden>
      {inNest && (
        <span style={cssPosition(nestPoint(colour, { x: 0, y: 0.5 }))}>
          {describeVerdict(inNest, { seat, rules: state.rules }, seats)}
        </span>
      )}
      {outside.map(({ horse, ...refusal }, index) => (
        <span key={horse} style={cssPosition(at(spots, index))}>
          <b>{horse + 1}</b>
          {'by' in refusal ? t('short-blocked') : t(`short-${refusal.reason}`, refusal)}
        </span>
      ))}
      {blockers.map((point, index) => (
        <i key={index} style={cssPosition(point)} />
      ))}
    </div>
  )
}
